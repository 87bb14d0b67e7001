use serde_json::Value;

use crate::binary::recount;

/// Random traces with the states that the original Java FAtiMA computed for them.
const TRACES: &str = include_str!("../fixtures/fatima-traces.jsonl");

fn close(ours: &Value, theirs: &Value) -> bool {
    (ours.as_f64().unwrap_or(0.0) - theirs.as_f64().expect("a number")).abs() <= 0.002
}

fn same_state(ours: &Value, theirs: &Value) -> bool {
    let emotions = |state: &Value| state["emotions"].as_array().expect("a list").clone();
    let relations = |key: &str| {
        theirs[key].as_object().expect("a map").iter().all(|(who, value)| close(&ours[key][who], value))
    };
    close(&ours["mood"], &theirs["mood"])
        && relations("like")
        && relations("respect")
        && emotions(ours).len() == emotions(theirs).len()
        && emotions(ours).iter().zip(emotions(theirs)).all(|(a, b)| {
            a["type"] == b["type"] && a["toward"] == b["toward"] && close(&a["intensity"], &b["intensity"])
        })
}

#[test]
fn reproduces_every_fatima_trace() {
    let results = recount(&["appraise", "-"], TRACES).json_lines();
    assert_eq!(results.len(), 100);
    for (number, (line, result)) in TRACES.lines().zip(&results).enumerate() {
        let trace: Value = serde_json::from_str(line).unwrap();
        for (step, expected) in trace["expect"].as_array().unwrap().iter().enumerate() {
            let ours = &result["states"][step];
            assert!(
                same_state(ours, expected),
                "trace {}, step {}:\n{ours}\n{expected}",
                number + 1,
                step + 1
            );
        }
    }
}

#[test]
fn a_bad_trace_names_its_line_and_cause() {
    for (steps, cause) in [
        (r#"{"op":"event","subject":"B","action":"x","desirability":11}"#, "11 is not between -10 and 10"),
        (r#"{"op":"event","subject":"B","action":"x","desirabilty":1}"#, "unknown field `desirabilty`"),
        (r#"{"op":"succeed"}"#, "step 1: this step needs a goal"),
        (r#"{"op":"advance","seconds":-1}"#, "cannot run backwards"),
    ] {
        let trace = format!("\n{{\"self\":\"A\",\"threshold\":0,\"decay\":1,\"steps\":[{steps}]}}");
        let message = recount(&["appraise", "-"], trace).refusal();
        assert!(message.contains("standard input:2") && message.contains(cause), "{message}");
    }
}
