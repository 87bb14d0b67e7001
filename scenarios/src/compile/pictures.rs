//! Admits a scenario's own pictures: still images that run nothing and fetch nothing.
#![expect(
    clippy::result_large_err,
    reason = "a problem is made once per unreadable file, so its size costs nothing"
)]

use xmlparser::{ElementEnd, Token, Tokenizer};

use super::{report::Report, slips::nearest};
use crate::play::{Problem, Scenario, Severity, bundle::media_type};

/// The last five are only taken up so that their author is told what to do.
pub(super) const ENDINGS: [&str; 10] =
    [".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic"];

const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
const ACTIVE_ELEMENTS: [&str; 12] = [
    "script",
    "handler",
    "foreignobject",
    "iframe",
    "embed",
    "object",
    "audio",
    "video",
    "set",
    "animate",
    "animatemotion",
    "animatetransform",
];
/// What a reference may begin with: a part of the same drawing, or a photograph that it holds.
const INSIDE: [&str; 4] = ["#", "data:image/png", "data:image/jpeg", "data:image/webp"];
const SAVE_PLAIN: &str = "remove it, or save the picture as plain SVG or as PNG";

/// The picture as it is kept. What kind it is follows from its content, since files get renamed.
pub(super) fn admit(shown: &str, bytes: &[u8]) -> Result<Vec<u8>, Problem> {
    if media_type(bytes).is_some() {
        return Ok(bytes.to_vec());
    }
    let text = recount_language::decode(bytes).ok().filter(|text| text.trim_start().starts_with('<'));
    let text = text.ok_or_else(|| {
        Problem::new(shown, "this is not an SVG, PNG, JPEG or WebP picture", "save it as one of those")
    })?;
    let drawing = text.trim_start();
    match check_svg(drawing) {
        Ok(()) => Ok(drawing.into()),
        Err(Fault { at, cause, remedy }) => {
            let before = &text[..text.len() - drawing.len() + at];
            let start = before.rfind('\n').map_or(0, |end| end + 1);
            let (line, column) = (text[start..].lines().next().unwrap_or_default(), before.len() - start);
            let number = before.matches('\n').count() + 1;
            Err(Problem::new(shown, cause, remedy).on_line(number, line, column..column + 1))
        }
    }
}

/// Warns of a picture that nothing would ever be drawn with.
pub(super) fn find_strays(scenario: &Scenario, report: &mut Report) {
    let backdrops = scenario.places.iter().map(|place| &place.backdrop);
    let wanted: Vec<_> = backdrops
        .chain(scenario.things())
        .chain(scenario.drawn_like.values())
        .map(|name| name.as_str())
        .collect();
    for picture in scenario.bundle.pictures().filter(|picture| !wanted.contains(&picture.name)) {
        let remedy = match nearest(picture.name, &wanted) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "name the file after a place, a `backdrop` or a thing".to_owned(),
        };
        let cause = format!("no place or thing is drawn with `{}`", picture.name);
        report.push(Problem::new(scenario.bundle.shown(picture.path), cause, remedy), Severity::Warning);
    }
}

struct Fault {
    at: usize,
    cause: String,
    remedy: &'static str,
}

/// Servers also keep pictures from acting, by how they send them. This tells the author why.
fn check_svg(text: &str) -> Result<(), Fault> {
    let broken = |at, cause: String| Fault { at, cause, remedy: "save it again from a drawing program" };
    let active = |at, what: &str| Fault {
        at,
        cause: format!("this picture holds active content (`{what}`)"),
        remedy: SAVE_PLAIN,
    };
    let outside = |at| Fault {
        at,
        cause: "this picture refers to something outside itself".into(),
        remedy: SAVE_PLAIN,
    };
    let (mut open, mut is_svg, mut end) = (Vec::new(), false, 0);
    for token in Tokenizer::from(text) {
        let token = token.map_err(|error| broken(end, format!("this picture is damaged ({error})")))?;
        let at = token.span().start();
        end = token.span().end();
        match token {
            Token::ElementStart { local, .. } => {
                if ACTIVE_ELEMENTS.contains(&local.to_lowercase().as_str()) {
                    return Err(active(at, &local));
                }
                open.push(local.as_str());
            }
            Token::Attribute { prefix, local, value, .. } => {
                let name = local.to_lowercase();
                is_svg |= open == ["svg"]
                    && (name == "xmlns" || prefix == "xmlns")
                    && value.as_str() == SVG_NAMESPACE;
                if prefix.is_empty() && name.starts_with("on") {
                    return Err(active(at, &local));
                }
                if (["href", "src"].contains(&name.as_str()) && !is_inside(&value)) || fetches(&value) {
                    return Err(outside(at));
                }
            }
            Token::ElementEnd { end: ElementEnd::Empty, .. } => drop(open.pop()),
            Token::ElementEnd { end: ElementEnd::Close(_, local), .. } => {
                open.pop_if(|name| *name == local.as_str()).ok_or_else(|| {
                    broken(at, format!("this picture is damaged (`{local}` is not the element that is open)"))
                })?;
            }
            Token::Text { text } | Token::Cdata { text, .. }
                if open.last() == Some(&"style") && fetches(&text) =>
            {
                return Err(outside(at));
            }
            Token::ProcessingInstruction { target, .. } if target == "xml-stylesheet" => {
                return Err(outside(at));
            }
            Token::EntityDeclaration { .. } => return Err(active(at, "ENTITY")),
            _ => {}
        }
    }
    if !open.is_empty() {
        return Err(broken(end, "this picture breaks off before its end".into()));
    }
    let remedy = "start it with <svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"…\">";
    is_svg.then_some(()).ok_or(Fault { at: 0, cause: "browsers would not take this for SVG".into(), remedy })
}

fn is_inside(reference: &str) -> bool {
    let reference = reference.trim_start_matches([' ', '\n', '"', '\'']).trim_start_matches("&quot;");
    INSIDE.iter().any(|start| reference.starts_with(start))
}

/// Whether a style asks for another file. Drawing programs put fonts into the style itself.
fn fetches(style: &str) -> bool {
    let style = style.to_ascii_lowercase();
    let is_held = |rest: &str| is_inside(rest) || rest.trim_start_matches(['"', '\'']).starts_with("data:");
    style.contains("@import") || !style.split("url(").skip(1).all(is_held)
}
