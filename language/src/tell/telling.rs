//! Tells an account: runs the stages, and words each drafted sentence.

use super::{
    Account, Failure, Sentence, Speaker,
    aggregate::{self, Draft, Join},
    choose::may_be_long,
    ids,
    plan::{self, Content, Link, Point},
    syntax::{Body, Setting},
    value::Value,
};
use crate::{
    Unworded,
    lexicon::{Family, Line, Situation},
};

impl<'a> Speaker<'a> {
    /// Puts the summary of an episode into words.
    pub fn tell(&mut self, account: &Account) -> Result<Vec<Sentence>, Unworded> {
        self.begin()?;
        let happenings = aggregate::merge_repeats(&account.events, |a, b| self.are_alike(a, b));
        let teller = self.me.map(|me| self.cast.person(me).id.as_str());
        let mut points = plan::plan(&happenings, teller, |deed| self.goal_kind(deed));
        let mut setting = self.setting(account.place.as_deref(), account.time)?;
        let mut sentences = Vec::with_capacity(points.len() + 1);
        if let (Some(first), Some(event)) = (points.first_mut(), account.events.first()) {
            // "In the gym I went to the gym."
            if account.place.is_some() && event.deed.target == account.place {
                setting.place = None;
            }
            // An account that links its own events gets straight to them.
            let is_leisurely = self.me.is_some() && event.connective.is_none();
            if setting.place.is_some() && is_leisurely && self.variety.one_in(5) {
                self.write_setting(ids::OPENING_SCENE, std::mem::take(&mut setting), None)?;
                sentences.push(self.end_sentence(first.cites.to_vec())?);
                first.link = Link::There;
            }
        }
        let language = self.language;
        for draft in aggregate::pair_up(points, self.variety, |deed| may_be_long(language, deed)) {
            self.write_draft(&draft, setting)?;
            let mut cites = draft.first.cites.to_vec();
            cites.extend(draft.second.iter().flat_map(|(_, point)| &point.cites));
            cites.sort_unstable();
            cites.dedup();
            sentences.push(match draft.first.quote() {
                Some((deed, line)) => self.end_with_quote(deed, line, cites)?,
                None => self.end_sentence(cites)?,
            });
        }
        Ok(sentences)
    }

    fn write_draft(&mut self, draft: &Draft<'_>, setting: Setting<'a>) -> Result<(), Unworded> {
        let Some(mut body) = self.word(&draft.first)? else { return self.write_remark(&draft.first.content) };
        if let Some((join, point)) = &draft.second
            && let Some(second) = self.word(point)?
        {
            body = self.join(body, *join, second)?;
        }
        match draft.first.link.entry() {
            Some(link) => {
                let form = if draft.follows_thought { ids::AFTER_THOUGHT } else { "" };
                self.write_form(self.language.entry(link)?, form, &[("clause", Some(Value::Body(&body)))])
            }
            None if draft.first.link == Link::Opening => {
                // "I wanted to hide in the gym" would not say where the wanting was.
                // Nor should they come between a deed and its words.
                let is_apart = body.main().is_long()
                    || !matches!(draft.first.content, Content::Act(_))
                    || draft.first.quote().is_some();
                self.open(if is_apart { ids::OPENING_APART } else { ids::OPENING }, body, setting)
            }
            None => self.write_body(&body, ""),
        }
    }

    /// `None` for a remark, which is a whole sentence of the language's own.
    fn word(&mut self, point: &Point<'_>) -> Result<Option<Body<'a>>, Unworded> {
        let clause = match point.content {
            Content::Intention(deed, stance) => {
                let body = self.claim(deed, stance, point.advised)?;
                return self.explained(body, point).map(Some);
            }
            // "He teased me twice. That's the third time this week" would be a riddle.
            Content::Act(act) => {
                self.act(act, Situation::EXACT.only_if(!act.is_mixed && !point.is_tallied))?
            }
            Content::Worry(interest, fear) => self.worry(interest, fear)?,
            Content::Outcome { deed, stance, after_fear } => {
                self.outcome(deed, stance, Situation::REACTION.only_if(after_fear))?
            }
            Content::Setback(deed, Some(Failure::TooScared)) => {
                self.framed("too_scared", deed, Situation::NONE)?
            }
            Content::Setback(deed, _) => self.framed("failed", deed, Situation::NONE)?,
            Content::Feeling(feeling, is_reaction) => {
                self.feeling(self.myself()?, feeling, Situation::REACTION.only_if(is_reaction))?
            }
            Content::NthTime(_) | Content::FirstTime => return Ok(None),
        };
        let body = self.advised(clause, point.advised)?;
        self.explained(body, point).map(Some)
    }

    fn explained(&mut self, mut body: Body<'a>, point: &Point<'_>) -> Result<Body<'a>, Unworded> {
        match (point.because, body.main().roles.subject.first().copied()) {
            (Some(cause), Some(subject)) => self.because(body, subject, cause),
            _ => Ok(body),
        }
    }

    fn join(&mut self, mut first: Body<'a>, join: Join, mut second: Body<'a>) -> Result<Body<'a>, Unworded> {
        let (before, after) = (first.main(), second.main());
        let has_own_subject =
            [&*before, &*after].iter().any(|clause| clause.entry.attribute("subject").is_some());
        let id = match join {
            // In "he didn't let me play and laughed" the negation would seem to cover both.
            Join::SharedSubject if before.is_long() || before.is_negated || has_own_subject => ids::JOIN_AND,
            Join::SharedSubject => {
                after.shares_auxiliary = self.auxiliaries_match(before.entry, after.entry)?;
                after.shares_object = after.shares_auxiliary && self.objects_match(before, after)?;
                ids::JOIN_SHARED
            }
            Join::And => ids::JOIN_AND,
            Join::But => ids::JOIN_BUT,
            Join::So => ids::JOIN_SO,
        };
        Ok(first.joined(self.language.entry(id)?, Some(second)))
    }

    pub(super) fn write_remark(&mut self, content: &Content<'_>) -> Result<(), Unworded> {
        let (id, count) = match *content {
            Content::NthTime(count) => (ids::REMARK_NTH_TIME, count),
            _ => (ids::REMARK_FIRST_TIME, 1),
        };
        self.write_form(self.language.entry(id)?, "", &[("count", Some(Value::Number(count.into())))])
    }

    pub(super) fn setting(
        &mut self,
        place: Option<&str>,
        time: Option<super::When>,
    ) -> Result<Setting<'a>, Unworded> {
        let time = time.and_then(super::When::relative);
        self.daypart = time.map(|time| time.daypart);
        let place = place.map(|id| self.language.require(Family::Place, id)).transpose()?;
        self.place = place.and_then(|entry| Family::of(&entry.id)).map(|(_, id)| id);
        Ok(Setting { time, place })
    }

    /// Writes a first sentence. The time and place that its line leaves out go inside the clause.
    pub(super) fn open(
        &mut self,
        id: &str,
        mut body: Body<'a>,
        setting: Setting<'a>,
    ) -> Result<(), Unworded> {
        if setting.time.is_none() && setting.place.is_none() {
            return self.write_body(&body, "");
        }
        if id == ids::OPENING_APART {
            return self.write_setting(id, setting, Some(&body));
        }
        let entry = self.language.entry(id)?;
        let phrase = self.voiced(entry)?;
        let [time, place] = setting.values();
        let scope = [time, place, ("clause", Some(Value::Body(&body)))];
        let lines = self.lines(entry, phrase, &scope)?;
        let line = self.pick_line(entry, phrase, &lines, &scope, |_| true)?;
        body.main().set_in(Setting {
            time: setting.time.filter(|_| !line.uses(time.0)),
            place: setting.place.filter(|_| !line.uses(place.0)),
        });
        self.write_line(entry, line, &[time, place, ("clause", Some(Value::Body(&body)))])
    }

    /// Writes a line of `id` that says all of the setting.
    pub(super) fn write_setting(
        &mut self,
        id: &str,
        setting: Setting<'a>,
        body: Option<&Body<'a>>,
    ) -> Result<(), Unworded> {
        let [time, place] = setting.values();
        let says_all =
            |line: &Line| [time, place].iter().all(|(name, value)| value.is_none() || line.uses(name));
        self.write_variant(
            self.language.entry(id)?,
            &[time, place, ("clause", body.map(Value::Body))],
            says_all,
        )
    }
}

impl<'l> Setting<'l> {
    fn values(self) -> [(&'static str, Option<Value<'l>>); 2] {
        [("when", self.time.map(Value::Time)), ("where", self.place.map(Value::Words))]
    }
}
