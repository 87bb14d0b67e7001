//! Learning curves, averaged over seeds.

use std::{fmt, ops::Range};

use crate::Result;

pub(crate) struct Chart {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) x_label: &'static str,
    pub(crate) y_label: &'static str,
    pub(crate) is_logarithmic: bool,
    /// How far apart the points are on the x axis.
    pub(crate) step: usize,
    pub(crate) series: Vec<Series>,
}

pub(crate) struct Series {
    pub(crate) label: &'static str,
    /// One curve for each seed.
    pub(crate) curves: Vec<Vec<f64>>,
}

/// A mean over seeds, with its standard error.
pub(crate) struct Estimate {
    pub(crate) mean: f64,
    pub(crate) error: f64,
}

impl Series {
    pub(crate) fn over(
        label: &'static str,
        seeds: &Range<u64>,
        run: impl Fn(u64) -> Result<Vec<f64>>,
    ) -> Result<Self> {
        Ok(Self { label, curves: seeds.clone().map(run).collect::<Result<_>>()? })
    }

    pub(crate) fn points(&self) -> usize {
        self.curves[0].len()
    }

    pub(crate) fn estimate(&self, points: Range<usize>) -> Estimate {
        let per_seed: Vec<_> = self.curves.iter().map(|curve| mean(&curve[points.clone()])).collect();
        let mean = mean(&per_seed);
        let squares: f64 = per_seed.iter().map(|value| (value - mean).powi(2)).sum();
        Estimate { mean, error: (squares / (per_seed.len() * (per_seed.len() - 1)) as f64).sqrt() }
    }

    /// Over the last quarter of the run.
    pub(crate) fn late(&self) -> Estimate {
        self.estimate(self.points() * 3 / 4..self.points())
    }
}

pub(crate) fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

impl fmt::Display for Estimate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = if self.mean.abs() < 5.0 { 2 } else { 1 };
        write!(formatter, "{:.places$} ± {:.places$}", self.mean, self.error)
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            formatter,
            "{}\n\n| {} | First point | Last quarter |\n|---|--:|--:|",
            self.title, self.y_label
        )?;
        self.series.iter().try_for_each(|series| {
            writeln!(formatter, "| {} | {} | {} |", series.label, series.estimate(0..1), series.late())
        })
    }
}
