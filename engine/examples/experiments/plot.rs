//! Draws a chart as SVG: a line for each mean, in a band of one standard error.

use plotters::prelude::*;

use crate::{Result, chart::Chart};

/// From the Okabe-Ito palette, which readers with any common colour blindness can tell apart.
const COLOURS: [RGBColor; 4] =
    [RGBColor(0, 114, 178), RGBColor(213, 94, 0), RGBColor(0, 158, 115), RGBColor(90, 90, 90)];
const FONT: &str = "sans-serif";
const SIZE: (u32, u32) = (720, 420);
const LEGEND_HEIGHT: u32 = 56;

pub(crate) fn svg(chart: &Chart) -> Result<String> {
    let curves: Vec<Vec<_>> = chart
        .series
        .iter()
        .map(|series| {
            (0..series.points()).map(|at| ((at + 1) * chart.step, series.estimate(at..at + 1))).collect()
        })
        .collect();
    let height = |y: f64| if chart.is_logarithmic { y.max(1.0).log10() } else { y };
    let label =
        |&y: &f64| if chart.is_logarithmic { 10_f64.powf(y).round() } else { (y * 100.0).round() / 100.0 };
    let edges = curves.iter().flatten().flat_map(|(_, y)| [y.mean - y.error, y.mean + y.error].map(height));
    let (low, high) = edges.fold((0.0, 0.0), |(low, high): (f64, f64), y| (low.min(y), high.max(y)));

    let mut svg = String::new();
    {
        let page = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
        page.fill(&WHITE)?;
        let (above, legend) = page.split_vertically(SIZE.1 - LEGEND_HEIGHT);
        let mut axes = ChartBuilder::on(&above)
            .caption(chart.title, (FONT, 22))
            .margin(12)
            .margin_right(28)
            .x_label_area_size(44)
            .y_label_area_size(60)
            .build_cartesian_2d(0..curves[0].len() * chart.step, low * 1.04..high * 1.04)?;
        axes.configure_mesh()
            .x_desc(chart.x_label)
            .y_desc(chart.y_label)
            .y_label_formatter(&|y| label(y).to_string())
            .label_style((FONT, 16))
            .max_light_lines(1)
            .light_line_style(TRANSPARENT)
            .bold_line_style(BLACK.mix(0.08))
            .draw()?;
        for ((index, curve), (series, colour)) in (0..).zip(&curves).zip(chart.series.iter().zip(COLOURS)) {
            let upper = curve.iter().map(|(x, y)| (*x, height(y.mean + y.error)));
            let lower = curve.iter().rev().map(|(x, y)| (*x, height(y.mean - y.error)));
            axes.draw_series([Polygon::new(Vec::from_iter(upper.chain(lower)), colour.mix(0.18))])?;
            axes.draw_series(LineSeries::new(
                curve.iter().map(|(x, y)| (*x, height(y.mean))),
                colour.stroke_width(2),
            ))?;

            let (x, y) = (72 + index % 2 * 310, 12 + index / 2 * 22);
            legend.draw(&PathElement::new([(x, y), (x + 24, y)], colour.stroke_width(3)))?;
            legend.draw(&Text::new(series.label, (x + 32, y - 6), (FONT, 16)))?;
        }
        page.present()?;
    }
    Ok(svg)
}

#[test]
fn a_plot_has_a_band_and_a_label_for_each_series() {
    let series = ["rising", "a < b"]
        .map(|label| crate::chart::Series { label, curves: vec![vec![-1.0, 2.0], vec![0.0, 4.0]] });
    let chart = Chart {
        name: "",
        title: "",
        x_label: "",
        y_label: "",
        is_logarithmic: false,
        step: 10,
        series: series.into(),
    };
    let svg = svg(&chart).unwrap();
    assert_eq!(svg.matches("<polygon").count(), 2);
    assert!(svg.contains("rising") && svg.contains("a &lt; b"));
}
