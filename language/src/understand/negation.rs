//! Works out how far each negation reaches, even in a line with no punctuation.

use std::ops::Range;

use super::{line::Line, matcher::Span};

/// How many words may stand between a negation and the advice that it rejects.
const REACH: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Polarity {
    Plain,
    /// In the scope of a negation.
    Negated,
    /// Part of advice that the line speaks against.
    Rejected,
}

pub(super) fn scope(line: &Line) -> Vec<Polarity> {
    let mut polarity = vec![Polarity::Plain; line.words.len()];
    let mut mark = |range: Range<usize>, with: Polarity| {
        polarity[range].iter_mut().for_each(|word| *word = with.max(*word))
    };
    for negation in line.find("grammar.not", line.whole()).filter(|span| is_meant(line, span)) {
        let clause = line.clause_of(negation.start);
        let end = line
            .find("grammar.command", negation.end..clause.end)
            .next()
            .map_or(clause.end, |next| next.start);
        let looks_back = line.has("grammar.not_after", negation.range());
        let enclosing =
            line.around("advice", negation.start).filter(|span| span.start >= clause.start).last();
        let ahead = line.find("advice", negation.end..end.min(negation.end + REACH + 1)).next();
        let behind = || before(line, negation, clause.start).filter(|_| looks_back);
        match enclosing.filter(|_| looks_back).or(ahead).or(enclosing).or_else(behind) {
            Some(advice) => {
                let start = if looks_back { advice.start.min(negation.end) } else { negation.end };
                mark(start..list_end(line, advice).max(negation.end), Polarity::Rejected);
            }
            None => mark(negation.end.min(end)..end, Polarity::Negated),
        }
    }
    // A verdict follows what it judges, often in the next clause: "if you hit him, it gets worse".
    for verdict in line.find("grammar.bad_idea", line.whole()) {
        let clause = line.clause_of(verdict.start);
        let is_warning = |span: &Span| line.has("grammar.otherwise", span.start..verdict.start + 1);
        let inverted = || {
            line.find("advice", verdict.end..clause.end.min(verdict.end + REACH))
                .next()
                .filter(|_| line.has("grammar.bad_idea_to", verdict.range()))
        };
        let earliest = line.clause_of(clause.start.saturating_sub(1)).start;
        if let Some(advice) = inverted().or(before(line, verdict, earliest).filter(|span| !is_warning(span)))
        {
            mark(advice.range(), Polarity::Rejected);
        }
    }
    polarity
}

/// A negation that is part of the advice ("don't listen") or of an idiom ("why not") rejects nothing.
fn is_meant(line: &Line, negation: &Span) -> bool {
    let word = negation.end - 1;
    !line.around("advice", word).chain(line.around("grammar.no_negation", word)).any(|span| span.names(word))
}

/// The last advice that ends shortly before the span.
fn before<'a>(line: &'a Line, span: &Span, earliest: usize) -> Option<&'a Span> {
    let near = line.find("advice", earliest..span.start).filter(|advice| advice.end + REACH >= span.start);
    near.max_by_key(|advice| (advice.end, std::cmp::Reverse(advice.start)))
}

/// Where advice ends, with whatever overlaps it or is joined to it by an "or".
fn list_end(line: &Line, advice: &Span) -> usize {
    let mut end =
        line.find("advice", advice.start..advice.start + 1).map(|span| span.end).min().unwrap_or(advice.end);
    end = line
        .find("advice", advice.start..end)
        .filter(|span| span.end <= end + 2)
        .map(|span| span.end)
        .max()
        .unwrap_or(end);
    for _ in 0..REACH {
        let Some(or) = line.find("grammar.or", end..end + 2).next() else { break };
        let Some(next) = line.find("advice", or.end..or.end + 2).next() else { break };
        end = next.end;
    }
    end
}
