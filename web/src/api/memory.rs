//! Queries of a character's episodic store.

use std::collections::BTreeMap;

use axum::extract::State;
use recount_engine::memory::store::{Answer, Request, limits};
use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{RefOr, Schema},
};

use crate::{App, Problem, access::StoryAccess, http::Json};

#[derive(Deserialize)]
pub(super) struct MemoryQuery {
    character: Option<String>,
    #[serde(flatten)]
    request: Request,
}

/// Find the snapshot that best matches a cue
///
/// Looking changes nothing: it strengthens no memory and is not a turn.
#[utoipa::path(
    post,
    path = "/api/stories/{id}/memory/query",
    request_body = MemoryQuery,
    responses((status = 200, description = "The best match, if there is one.", body = MemoryAnswer)),
)]
pub(super) async fn query_memory(
    State(app): State<App>,
    access: StoryAccess,
    Json(query): Json<MemoryQuery>,
) -> Result<Json<Answer>, Problem> {
    let story = app.story(&access).await?;
    app.compute(move || {
        let scenario = story.scenario();
        let name = query.character.unwrap_or_else(|| scenario.teller().to_string());
        let mind = story.mind(&name).ok_or_else(|| {
            let known: Vec<_> =
                scenario.characters().iter().map(|character| character.id.to_string()).collect();
            Problem::NoSuchCharacter { name: name.clone(), known: known.join(", ") }
        })?;
        let answer = mind.autobiography().events().store().answer(&query.request.rebuilding());
        answer.map(Json).map_err(|error| Problem::Invalid(error.to_string()))
    })
    .await?
}

/// `id`, `cardinality` and `score` are null if nothing matches.
#[derive(ToSchema)]
#[expect(dead_code, reason = "describes what the store writes")]
struct MemoryAnswer {
    #[schema(required)]
    id: Option<u32>,
    #[schema(required)]
    cardinality: Option<i32>,
    #[schema(required)]
    score: Option<f64>,
    normalized_score: Option<f64>,
    cue_size: usize,
    /// The id that the next snapshot will get.
    present_id: u32,
    /// The cue's features that the snapshot holds.
    matched: Option<BTreeMap<String, Value>>,
    /// All that the snapshot holds, such as `subject`, `action`, `target`, `location` and `emotion`.
    features: Option<BTreeMap<String, Value>>,
    /// With `k`: the best matches, each with an `id`, a `score` and so on.
    matches: Option<Vec<BTreeMap<String, Value>>>,
}

impl ToSchema for MemoryQuery {}

/// The store reads its requests by hand, so there is no type to derive this from.
impl PartialSchema for MemoryQuery {
    fn schema() -> RefOr<Schema> {
        let id = |description: &str| json!({"type": ["integer", "null"], "description": description});
        let features = |description: &str| json!({"type": ["object", "null"], "description": description});
        let schema = json!({
            "type": "object",
            "description": "A cue with its bounds, or else one of `id`, `next` and `previous`.",
            "additionalProperties": false,
            "examples": [{"cue": {"subject": "luke", "target": "john"}, "neg": {"location": "street"}}],
            "properties": {
                "character": {"type": ["string", "null"], "description": "Whose memory. By default the teller's."},
                "op": {"type": "string", "enum": ["query"]},
                "cue": features("Features that a snapshot should hold: values, lists of them, or ranges."),
                "neg": features("Features that it should not hold."),
                "weights": features("A number for each attribute that should not count as 1."),
                "balance": {"type": ["number", "null"], "minimum": 0, "maximum": 1},
                "before": id("Only snapshots before this one."),
                "after": id("Only snapshots after this one."),
                "prohibit": {"type": ["array", "null"], "items": {"type": "integer"}},
                "k": {"type": ["integer", "null"], "minimum": 1, "maximum": limits::MATCHES},
                "rebuild": {"type": ["boolean", "null"]},
                "id": id("Fetch this snapshot."),
                "next": id("Fetch the snapshot after this one."),
                "previous": id("Fetch the snapshot before this one."),
                "retrieval_count": {"type": ["integer", "null"], "minimum": 0, "maximum": u32::MAX},
            },
        });
        serde_json::from_value(schema).expect("the literal is a schema")
    }
}
