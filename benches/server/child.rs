//! One simulated child: a story, and a kept-open connection to each server.

use std::{
    collections::HashMap,
    net::SocketAddr,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use http_body_util::BodyExt;
use hyper::{Method, Request, StatusCode, client::conn::http1};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};

use crate::fleet::Addresses;

const PATIENCE: Duration = Duration::from_secs(30);

/// Short of the server's limit, so that a message never meets a connection just as it is being closed.
const LONGEST_IDLE: Duration = Duration::from_secs(12);

/// Messages that leave a story where it is.
pub(crate) const QUESTIONS: [&str; 5] =
    ["what happened", "how do you feel", "who was there", "why did he do that", "has it happened before"];

/// One conversation, which leads to the next scene.
const CONVERSATION: [&str; 7] = [
    "hi",
    "what happened",
    "how do you feel",
    "you should tell the teacher",
    "yes",
    "because she can help you",
    "bye",
];

/// The server's answer, as opposed to a broken connection.
#[derive(Debug)]
pub(crate) struct Refusal(pub(crate) StatusCode, Value);

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {}", self.0, self.1["detail"])
    }
}

pub(crate) struct Child {
    addresses: Addresses,
    connections: HashMap<SocketAddr, (http1::SendRequest<String>, Instant)>,
    requests: usize,
    seed: usize,
    pub(crate) story: Story,
}

#[derive(Default, Clone)]
pub(crate) struct Story {
    id: String,
    token: String,
    pub(crate) turn: u64,
    pub(crate) has_ended: bool,
}

impl Child {
    pub(crate) fn new(addresses: Addresses, number: usize) -> Self {
        Self {
            addresses,
            connections: HashMap::new(),
            requests: number,
            seed: number,
            story: Story::default(),
        }
    }

    pub(crate) async fn begin(&mut self) -> Result<Value> {
        let body = json!({"scenario": "playground", "lang": "en", "seed": self.seed});
        let answer = self.send(Method::POST, "/api/stories", body.to_string()).await?;
        let text = |field: &str| answer[field].as_str().map(str::to_owned).context("a field is missing");
        let turn = answer["turn"].as_u64().context("no turn")?;
        self.story = Story { id: text("id")?, token: text("token")?, turn, has_ended: false };
        Ok(answer)
    }

    /// Names the turn that it answers, so that it is safe to send again.
    pub(crate) async fn say(&mut self, text: &str) -> Result<Value> {
        let path = format!("/api/stories/{}/messages", self.story.id);
        let body = json!({"text": text, "turn": self.story.turn});
        let answer = self.send(Method::POST, &path, body.to_string()).await?;
        if answer["turn"] != self.story.turn + 1 {
            bail!(Refusal(StatusCode::OK, json!({"detail": "the turn did not rise by one"})));
        }
        self.story.turn += 1;
        self.story.has_ended |= !answer["ending"].is_null();
        Ok(answer)
    }

    /// The next message of a whole story, or the start of another once it has ended.
    pub(crate) async fn carry_on(&mut self) -> Result<Value> {
        if self.story.has_ended || self.story.id.is_empty() {
            return self.begin().await;
        }
        self.say(CONVERSATION[self.story.turn as usize % CONVERSATION.len()]).await
    }

    pub(crate) async fn read_back(&mut self, story: Story) -> Result<Value> {
        self.story = story;
        self.send(Method::GET, &format!("/api/stories/{}", self.story.id), String::new()).await
    }

    async fn send(&mut self, method: Method, path: &str, body: String) -> Result<Value> {
        self.requests += 1;
        let addresses = self.addresses.borrow().clone();
        let address = addresses[self.requests % addresses.len()];
        let request = Request::builder()
            .method(method)
            .uri(path)
            .header("host", address.to_string())
            .header("content-type", "application/json")
            .header("authorization", format!("Bearer {}", self.story.token))
            .body(body)?;
        let kept = self
            .connections
            .remove(&address)
            .filter(|(connection, used)| !connection.is_closed() && used.elapsed() < LONGEST_IDLE);
        let exchange = async {
            let mut connection = match kept {
                Some((connection, _)) => connection,
                None => connect(address).await?,
            };
            connection.ready().await?;
            let (head, body) = connection.send_request(request).await?.into_parts();
            anyhow::Ok((connection, head.status, body.collect().await?.to_bytes()))
        };
        let (connection, status, body) = timeout(PATIENCE, exchange).await??;
        self.connections.insert(address, (connection, Instant::now()));
        let answer = serde_json::from_slice(&body)?;
        if !status.is_success() {
            bail!(Refusal(status, answer));
        }
        Ok(answer)
    }
}

async fn connect(address: SocketAddr) -> Result<http1::SendRequest<String>> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    let (sender, connection) = http1::handshake(TokioIo::new(stream)).await?;
    tokio::spawn(connection);
    Ok(sender)
}
