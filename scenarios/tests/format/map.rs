//! The story map.

use recount_scenarios::{StopKind, StoryMap};

use crate::{compile, edited};

fn map() -> StoryMap {
    let more = r#"
        [scenes.too_late]
        title = "<b>\"R&D\" \\"
        place = "park"
        cast = "ann"
        earliest = 9
        [scenes.calm]
        place = "park"
        cast = "ann"
        when = ["second was not played", "ann is upset"]
        facts = "ann has ball"
        latest = 3
        [endings.won]"#;
    StoryMap::new(&compile(edited(&[("[endings.won]", more)])).expect("it has only warnings"), "en")
}

#[test]
fn stops_have_their_positions_and_links() {
    let map = map();
    let positions = |kind: &StopKind| {
        if let StopKind::Scene { positions, .. } = kind { positions.clone() } else { vec![] }
    };
    let stops: Vec<_> =
        map.stops.iter().map(|stop| (stop.id.as_str(), positions(&stop.kind), stop.reachable)).collect();
    let expected = [
        ("first", vec![1], true),
        ("second", vec![2, 3], true),
        ("calm", vec![2, 3], true),
        ("too_late", vec![], false),
        ("won", vec![], true),
        ("lost", vec![], true),
    ];
    assert_eq!(stops, expected);
    let links: Vec<_> = map.links.iter().map(|link| (link.from, link.to, link.opens)).collect();
    assert_eq!(links, [(0, 1, true), (1, 2, false), (2, 4, true)]);
}

#[test]
fn pictures_escape_titles_and_need_no_styles() {
    let (svg, dot) = (map().to_svg(), map().to_dot());
    assert!(svg.contains(">&lt;b&gt;&quot;R&amp;D&quot; \\<"), "{svg}");
    assert!(["style", "href", "<script", "url("].iter().all(|banned| !svg.contains(banned)), "{svg}");
    assert!(dot.contains(r#"label="<b>\"R&D\" \\""#), "{dot}");
}
