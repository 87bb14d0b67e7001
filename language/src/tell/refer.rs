//! Choosing references: a pronoun where it cannot be misread, and else the name.

use std::slice;

use smallvec::SmallVec;

use super::{
    Cast, Gender, Speaker,
    cast::Who,
    ids,
    syntax::{Clause, Group},
    value::{AGREEMENTS, Facet, Mention, PERSONS, Value, WAYS_OF_NAMING},
};
use crate::{
    Unworded,
    lexicon::{Entry, SeamKind},
};

/// For how many sentences after a name a pronoun can stand for it.
const PRONOUN_RANGE: usize = 2;
const PRONOUNS_BY_PERSON: [&str; 6] = ["pronoun-sg1", "pronoun-sg2", "", "pronoun-pl1", "pronoun-pl2", ""];
const PRONOUNS_BY_GENDER: [&str; 4] =
    ["pronoun-masculine", "pronoun-feminine", "pronoun-neutral", "pronoun-plural"];
/// A `person-` entry's value is the bare name, so its plain form needs an attribute of its own.
const OBJECT: &str = "acc";
/// The forms in which a pronoun cannot mean the subject of its own clause, as "his" can.
const OBJECT_FORMS: [&str; 2] = ["", "dat"];
const THIRD_SINGULAR: usize = 2;
/// For a group of whom all are feminine, if the language has it.
pub(crate) const FEMININE_PLURAL: &str = "pronoun-plural_feminine";
/// Starts a form that is the name as the `bend-` entries give it: `$who-bent_dat`.
pub(crate) const BENT: &str = "bent";

#[derive(Clone)]
struct Mentioned {
    group: Group,
    /// The latest sentence that spoke of them.
    sentence: usize,
    /// Whether they were a subject in it.
    as_subject: bool,
    /// Who acted in the clause that spoke of them.
    actor: Option<Who>,
    /// The subject of that clause, however long it was.
    doer: Option<Who>,
    /// Whether someone else has been a subject since.
    is_upstaged: bool,
}

/// The people in the clause being written.
#[derive(Clone, Copy, Default)]
pub(super) struct ClausePeople {
    /// The subject, if an object pronoun in the clause cannot mean them.
    actor: Option<Who>,
    doer: Option<Who>,
    objects: [Option<Who>; 2],
}

impl ClausePeople {
    pub(super) fn of(clause: &Clause<'_>) -> Self {
        let roles = clause.roles.deed.as_deref().map_or(&clause.roles, |deed| &deed.roles);
        let actor = match clause.roles.subject[..] {
            [actor] if !clause.is_long() => Some(actor),
            _ => None,
        };
        Self {
            actor,
            doer: clause.roles.subject.first().copied(),
            objects: [roles.target_person(), roles.other],
        }
    }
}

/// Who and what has been spoken of lately.
#[derive(Clone, Default)]
pub(super) struct Discourse {
    sentence: usize,
    mentions: SmallVec<[Mentioned; 4]>,
    clause_people: ClausePeople,
    /// The entry of the latest thing, its owner, and the sentence.
    thing: Option<(usize, Option<Who>, usize)>,
    /// The subject of the latest clause and its sentence, in a language that asks.
    subject: Option<(Group, usize)>,
}

impl Discourse {
    pub(super) fn end_sentence(&mut self) {
        self.sentence += 1;
        self.mentions.retain(|mentioned| mentioned.sentence + PRONOUN_RANGE >= self.sentence);
    }

    /// Starts on a clause, and returns the people of the one around it.
    pub(super) fn enter(&mut self, clause_people: ClausePeople) -> ClausePeople {
        std::mem::replace(&mut self.clause_people, clause_people)
    }

    /// Notes a mention of a thing, and says whether it was also the thing mentioned last.
    pub(super) fn mention_thing(&mut self, thing: &Entry, owner: Option<Who>) -> bool {
        let last = self.thing.replace((thing.index, owner, self.sentence));
        last.is_some_and(|(index, whose, at)| {
            (index, whose) == (thing.index, owner) && at + PRONOUN_RANGE >= self.sentence
        })
    }

    /// Notes the subject of a clause, and says whether the clause before had it too.
    pub(super) fn goes_on_with(&mut self, subject: &[Who]) -> bool {
        let last = self.subject.replace((Group::from_slice(subject), self.sentence));
        last.is_some_and(|(last, at)| last[..] == *subject && at + 1 >= self.sentence)
    }

    pub(super) fn mention(&mut self, group: &[Who], as_subject: bool) {
        let (sentence, ClausePeople { actor, doer, .. }) = (self.sentence, self.clause_people);
        self.mentions.iter_mut().for_each(|known| known.is_upstaged |= as_subject);
        match self.mentions.iter_mut().find(|known| known.group[..] == *group) {
            Some(known) => {
                known.as_subject = as_subject || known.as_subject && known.sentence == sentence;
                (known.sentence, known.actor, known.doer, known.is_upstaged) = (sentence, actor, doer, false);
            }
            None => self.mentions.push(Mentioned {
                group: Group::from_slice(group),
                sentence,
                as_subject,
                actor,
                doer,
                is_upstaged: false,
            }),
        }
    }
}

impl<'a> Speaker<'a> {
    pub(super) fn refer(&mut self, group: &[Who], mention: Mention, form: &str) -> Result<(), Unworded> {
        if let Some(facet) = Facet::named(form) {
            self.write_about(group, self.facet(group, facet));
            return Ok(());
        }
        if let Some(form) = form.strip_prefix(BENT) {
            let (name, bending) = (self.facet(group, Facet::Name), &self.language.rules().bending);
            // Most names are one word, which never bends.
            let bend = || bending.name(name, self.gender(group), form.trim_start_matches('_'));
            let bent = name.contains(' ').then(bend).flatten();
            self.write_about(group, bent.as_deref().unwrap_or(name));
            return Ok(());
        }
        let as_pronoun = self.takes_pronoun(group, mention, form);
        let is_noted =
            matches!(mention, Mention::Free | Mention::Subject | Mention::Name | Mention::Settled(_));
        if is_noted && !self.is_participant(group) {
            self.discourse.mention(group, mention == Mention::Subject);
        }
        match *group {
            _ if as_pronoun => self.write_pronoun(group, mention, form),
            [who] => self.write_name(who, form),
            _ if mention != Mention::List && self.person(group) == "pl2" => {
                let names = [("names", Some(Value::People(group, Mention::List)))];
                self.write_form(self.language.entry(ids::LIST_WITH_LISTENER)?, form, &names)
            }
            _ => self.write_list(group, form),
        }
    }

    /// Writes a name or a part of one, which no rule may take for a word.
    fn write_about(&mut self, group: &[Who], words: &str) {
        let own = self.home.is_preview().then(|| self.own_entry(*group.first()?)).flatten();
        match own.and_then(|entry| self.home.english_for(entry)) {
            Some(_) => self.text.push_str(&self.home.marked(words)),
            None => self.text.push_str(words),
        }
        self.seam(SeamKind::Closed);
    }

    pub(super) fn takes_pronoun(&self, group: &[Who], mention: Mention, form: &str) -> bool {
        let is_participant = self.is_participant(group);
        match mention {
            Mention::Pronoun | Mention::Reflexive => true,
            Mention::Free | Mention::Subject => is_participant || self.is_unmistakable(group, mention, form),
            Mention::Name | Mention::List => is_participant,
            Mention::Settled(as_pronoun) => as_pronoun,
        }
    }

    /// How an owner is about to be referred to.
    pub(super) fn way_of_naming(&self, group: &[Who], mention: Mention) -> &'static str {
        let [pronoun, name, description] = WAYS_OF_NAMING;
        let bending = &self.language.rules().bending;
        match self.takes_pronoun(group, mention, "poss") {
            true => pronoun,
            false if bending.opens_with_article(self.facet(group, Facet::Name), self.gender(group)) => {
                description
            }
            false => name,
        }
    }

    /// Whether `group` is the speaker or the listener alone.
    pub(super) fn is_participant(&self, group: &[Who]) -> bool {
        matches!(*group, [who] if Some(who) == self.me || who == self.listener)
    }

    /// True if `group` was spoken of lately, and nobody else that its pronoun could mean was, unless `group`
    /// has been the subject since.
    fn is_unmistakable(&self, group: &[Who], mention: Mention, form: &str) -> bool {
        let mentions = &self.discourse.mentions;
        let Some(latest) = mentions.iter().find(|known| known.group[..] == *group) else { return false };
        if matches!(*group, [who] if self.gender(group) == Gender::Neutral || Cast::is_unnamed(who)) {
            return false;
        }
        let word = |group: &[Who]| self.pronoun(group).ok().and_then(|entry| entry.literal("nom"));
        let ours = word(group);
        let could_mean = |other: &[Who]| {
            word(other) == ours
                || matches!(*other, [who] if Cast::is_unnamed(who))
                || group.len() == 1
                    && other.len() > 1
                    && other.iter().any(|who| word(slice::from_ref(who)) == ours)
        };
        // "I felt sorry for John. I hugged him."
        let is_in_focus = latest.as_subject
            || mention == Mention::Free && latest.doer.is_some_and(|doer| Some(doer) == self.me);
        let is_superseded = |other: &Mentioned| is_in_focus && other.sentence < latest.sentence;
        let ClausePeople { actor, objects, .. } = self.discourse.clause_people;
        // "He cheered Luke on" leaves the listener to work out that it was not Luke.
        let is_rival = |who: &Who| *group != [*who] && !self.is_participant(&[*who]) && could_mean(&[*who]);
        if mention == Mention::Subject && (latest.is_upstaged || objects.iter().flatten().any(is_rival)) {
            return false;
        }
        // "Luke teased Paul and tripped him up."
        let goes_on = mention == Mention::Free && OBJECT_FORMS.contains(&form) && latest.actor == actor;
        let is_actor = |other: &Mentioned| goes_on && actor.is_some_and(|actor| other.group[..] == [actor]);
        mentions.iter().all(|other| {
            other.group[..] == *group || is_superseded(other) || is_actor(other) || !could_mean(&other.group)
        })
    }

    fn pronoun(&self, group: &[Who]) -> Result<&'a Entry, Unworded> {
        self.language.entry(match PRONOUNS_BY_PERSON[self.person_index(group)] {
            "" if group.len() > 1
                && self.are_feminine(group)
                && self.language.find(FEMININE_PLURAL).is_some() =>
            {
                FEMININE_PLURAL
            }
            "" => PRONOUNS_BY_GENDER[self.gender(group) as usize],
            id => id,
        })
    }

    fn write_pronoun(&mut self, group: &[Who], mention: Mention, form: &str) -> Result<(), Unworded> {
        let entry = self.pronoun(group)?;
        let reflexive = match form {
            _ if mention != Mention::Reflexive => None,
            "" => entry.attribute("self"),
            form => entry.attribute(&format!("self_{form}")),
        };
        let form = reflexive.map_or(form, |phrase| &phrase.attribute);
        self.write_form(entry, form, &[("who", Some(Value::People(group, Mention::Name)))])
    }

    fn write_name(&mut self, who: Who, form: &str) -> Result<(), Unworded> {
        let scope = [("who", Some(Value::People(slice::from_ref(&who), Mention::Name)))];
        match (self.language.entry_of(self.cast.person(who)))
            .and_then(|entry| Some((entry, entry.inflection(if form.is_empty() { OBJECT } else { form })?)))
        {
            Some((entry, phrase)) => self.write_phrase(entry, phrase, &scope),
            None => self.write_form(self.language.entry(ids::NAME)?, form, &scope),
        }
    }

    fn write_list(&mut self, group: &[Who], form: &str) -> Result<(), Unworded> {
        for (index, who) in group.iter().enumerate() {
            if index > 0 {
                let separator = if index + 1 == group.len() { ids::LIST_AND } else { ids::LIST_COMMA };
                self.write_form(self.language.entry(separator)?, "", &[])?;
            }
            self.refer(slice::from_ref(who), Mention::List, form)?;
        }
        Ok(())
    }

    pub(super) fn facet(&self, group: &[Who], facet: Facet) -> &'a str {
        let Some(&first) = group.first() else { return "" };
        let person = self.cast.person(first);
        let name = || self.own_entry(first).and_then(|entry| entry.literal("")).unwrap_or(&person.name);
        match facet {
            Facet::Gender => self.gender(group).name(),
            Facet::Person => self.person(group),
            Facet::Voice => person.voice.name(),
            Facet::Name => name(),
            Facet::FirstWord => name().split_once(' ').map_or("", |(first, _)| first),
            Facet::OtherWords => name().split_once(' ').map_or("", |(_, others)| others),
            Facet::LastLetter => last_letter(name()),
            Facet::Agreement => agreement(self.gender(group) == Gender::Plural, self.are_feminine(group)),
            Facet::Mention => self.way_of_naming(group, Mention::Name),
        }
    }

    pub(super) fn person(&self, group: &[Who]) -> &'static str {
        PERSONS[self.person_index(group)]
    }

    fn person_index(&self, group: &[Who]) -> usize {
        let person = match self.me {
            Some(me) if group.contains(&me) => 0,
            _ if group.contains(&self.listener) => 1,
            _ => THIRD_SINGULAR,
        };
        person + if self.gender(group) == Gender::Plural { PERSONS.len() / 2 } else { 0 }
    }

    pub(super) fn gender(&self, group: &[Who]) -> Gender {
        let [who] = *group else { return Gender::Plural };
        let declared = self.own_entry(who).and_then(|entry| Gender::named(entry.literal("gender")?));
        declared.unwrap_or(self.cast.person(who).gender)
    }

    fn are_feminine(&self, group: &[Who]) -> bool {
        group.iter().all(|who| self.gender(slice::from_ref(who)) == Gender::Feminine)
    }

    fn own_entry(&self, who: Who) -> Option<&'a Entry> {
        self.home.entry_of(self.cast.person(who))
    }
}

pub(super) fn agreement(is_plural: bool, is_feminine: bool) -> &'static str {
    AGREEMENTS[2 * usize::from(is_plural) + usize::from(is_feminine)]
}

/// Selector keys are ASCII, so `ß` counts as `s`, and any other letter as none.
fn last_letter(name: &str) -> &'static str {
    const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
    let letter = name.chars().next_back().and_then(|last| last.to_uppercase().last());
    letter.and_then(|letter| LETTERS.find(letter.to_ascii_lowercase())).map_or("", |at| &LETTERS[at..=at])
}
