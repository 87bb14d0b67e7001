//! Text with holes in it: what Fluent and Tera leave for the speaker to fill.
//!
//! Both are run with each variable standing for itself. Their output then serves every sentence of
//! the same shape, and the holes are filled from left to right, which is the order that the choice
//! between a name and a pronoun needs.

/// A variable such as `$thing-of-target-dat`, taken apart.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Variable {
    pub(crate) name: Box<str>,
    pub(crate) argument: Box<str>,
    pub(crate) owner: Option<Box<str>>,
    pub(crate) as_pronoun: bool,
    /// Empty for the plain form.
    pub(crate) form: Box<str>,
}

impl Variable {
    pub(crate) fn parse(name: &str) -> Self {
        let mut parts = name.split('-').peekable();
        let argument = parts.next().unwrap_or_default().into();
        let owner = parts.next_if_eq(&"of").and_then(|_| parts.next()).map(Box::from);
        let as_pronoun = parts.next_if_eq(&"pronoun").is_some();
        Self {
            name: name.into(),
            argument,
            owner,
            as_pronoun,
            form: parts.collect::<Vec<_>>().join("-").into(),
        }
    }

    /// The text that stands for the variable until a speaker fills it in.
    pub(crate) fn hole(&self) -> String {
        format!("{OPEN}{}{CLOSE}", self.name)
    }
}

/// `poss_en`, then `poss`: a form falls back to the one that it refines.
pub(crate) fn fallbacks(form: &str) -> impl Iterator<Item = &str> {
    let first = Some(form).filter(|form| !form.is_empty());
    std::iter::successors(first, |form| form.rsplit_once('_').map(|(shorter, _)| shorter))
}

pub(crate) const OPEN: &str = "{ $";
const CLOSE: &str = " }";

#[derive(Debug)]
pub(crate) enum Piece {
    Text(Box<str>),
    Hole(Variable),
}

#[derive(Debug)]
pub(crate) struct Line(pub(crate) Vec<Piece>);

impl Line {
    fn parse(mut text: &str) -> Self {
        let mut pieces = Vec::new();
        while let Some((before, (name, after))) =
            text.split_once(OPEN).and_then(|(before, rest)| Some((before, rest.split_once(CLOSE)?)))
        {
            pieces.extend((!before.is_empty()).then(|| Piece::Text(before.into())));
            pieces.push(Piece::Hole(Variable::parse(name)));
            text = after;
        }
        pieces.extend((!text.is_empty()).then(|| Piece::Text(text.into())));
        Self(pieces)
    }

    pub(crate) fn holes(&self) -> impl Iterator<Item = &Variable> {
        self.0.iter().filter_map(|piece| match piece {
            Piece::Hole(variable) => Some(variable),
            Piece::Text(_) => None,
        })
    }

    pub(crate) fn uses(&self, argument: &str) -> bool {
        self.holes().any(|variable| &*variable.argument == argument)
    }
}

#[derive(Debug)]
pub(crate) struct Skeleton {
    pub(crate) lines: Vec<Line>,
}

impl Skeleton {
    pub(crate) fn parse(text: &str) -> Self {
        Self { lines: text.split('\n').map(Line::parse).collect() }
    }

    /// The variable, if it is nothing but that.
    pub(crate) fn only_hole(&self) -> Option<&Variable> {
        match &self.lines[..] {
            [Line(pieces)] if pieces.len() == 1 => self.lines[0].holes().next(),
            _ => None,
        }
    }
}
