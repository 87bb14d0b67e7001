//! Kills servers in the middle of their work, then looks for every turn that was acknowledged.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{sleep, timeout},
};

use crate::{
    Fleet,
    child::{Child, Refusal, Story},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value_t = 100)]
    kills: usize,
    /// Children who send without a pause, and send again whatever was not answered
    #[arg(long, default_value_t = 16)]
    children: usize,
}

/// A story as its child saw it.
struct Witnessed {
    story: Story,
    answers: Vec<Value>,
}

pub(crate) async fn run(fleet: &mut Fleet, args: &Args) -> Result<()> {
    let (acknowledged, stop) = (watch::Sender::new(0), watch::Sender::new(false));
    let mut tasks = JoinSet::new();
    for number in 0..args.children {
        tasks.spawn(keep_playing(
            Child::new(fleet.addresses(), number),
            acknowledged.clone(),
            stop.subscribe(),
        ));
    }
    for kill in 0..args.kills {
        // Every kill must hit a server that is committing, not one that is still starting.
        let enough = *acknowledged.borrow() + 2 * args.children;
        let mut count = acknowledged.subscribe();
        tokio::select! {
            busy = timeout(Duration::from_secs(60), count.wait_for(|count| *count >= enough)) => {
                busy.context("the servers stopped answering")??;
            }
            Some(failed) = tasks.join_next() => return failed?.map(drop),
        }
        sleep(Duration::from_millis(200).mul_f64(crate::scatter(kill))).await;
        fleet.kill_and_restart(kill % fleet.len()).await?;
    }
    stop.send_replace(true);

    let (mut stories, mut unanswered, mut lost, mut doubled) = (0, 0, 0, 0);
    let mut reader = Child::new(fleet.addresses(), 0);
    for result in tasks.join_all().await {
        let (witnessed, failures) = result?;
        unanswered += failures;
        for Witnessed { story, answers } in witnessed {
            let stored = reader.read_back(story).await?;
            let transcript = stored["transcript"].as_array().context("no transcript")?;
            let is_kept = |answer: &Value| {
                transcript
                    .iter()
                    .any(|turn| turn["turn"] == answer["turn"] && turn["replies"] == answer["replies"])
            };
            lost += answers.iter().filter(|answer| !is_kept(answer)).count();
            doubled += transcript.len().saturating_sub(answers.len());
            stories += 1;
        }
    }
    println!("{} kills; {unanswered} requests went unanswered and were sent again", args.kills);
    println!(
        "{} turns acknowledged in {stories} stories: {lost} lost, {doubled} applied twice",
        *acknowledged.borrow()
    );
    ensure!(lost == 0 && doubled == 0, "the stored stories differ from what was acknowledged");
    Ok(())
}

/// Stops only after an answer, so that the child knows of every turn that its stories should hold.
async fn keep_playing(
    mut child: Child,
    acknowledged: watch::Sender<usize>,
    stop: watch::Receiver<bool>,
) -> Result<(Vec<Witnessed>, usize)> {
    let (mut witnessed, mut failures, mut failures_in_a_row) = (Vec::<Witnessed>::new(), 0, 0);
    while !*stop.borrow() || failures_in_a_row > 0 {
        match child.carry_on().await {
            Ok(answer) => {
                failures_in_a_row = 0;
                acknowledged.send_modify(|count| *count += 1);
                match witnessed.last_mut() {
                    Some(current) if answer["token"].is_null() => current.answers.push(answer),
                    _ => witnessed.push(Witnessed { story: child.story.clone(), answers: vec![answer] }),
                }
            }
            Err(error) if error.is::<Refusal>() || failures_in_a_row > 1_000 => return Err(error),
            Err(_) => {
                failures += usize::from(failures_in_a_row == 0);
                failures_in_a_row += 1;
                sleep(Duration::from_millis(20)).await;
            }
        }
    }
    Ok((witnessed, failures))
}
