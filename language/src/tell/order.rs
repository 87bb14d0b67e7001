//! Ordering a clause: hands its parts to the language's template, and fills in what comes back.

use std::slice;

use tera::Context;

use super::{
    Cast, Gender, Speaker,
    refer::ClausePeople,
    syntax::{Body, Clause, Participant, Roles},
    value::{Mention, Scope, Value},
    write::Shape,
};
use crate::{
    Problem, Unworded,
    lexicon::{Entry, Line, Piece, Role, SeamKind, VERB_ATTRIBUTES},
};

/// The forms that the engine asks for. Every other form is between the entries and the template.
pub(crate) const MAIN: &str = "main";
pub(super) const INFINITIVE: &str = "infinitive";
/// Ends the name of any form to put it in the present tense.
pub(crate) const PRESENT: &str = "_present";
/// These are addressed to their subject, whoever the listener is otherwise.
const COMMANDS: [&str; 2] = ["imperative", "dont"];

impl<'a> Speaker<'a> {
    pub(super) fn write_body(&mut self, body: &Body<'_>, form: &str) -> Result<(), Unworded> {
        let (join, first, second) = match body {
            Body::Clause(clause) => {
                return self.write_clause(clause, if form.is_empty() { MAIN } else { form });
            }
            Body::Joined { join, first, second } => (*join, &**first, second.as_deref()),
        };
        let scope = [("first", Some(Value::Inheriting(first, form))), ("second", second.map(Value::Body))];
        // After a connective, a join cannot put something else in front of its main clause.
        let starts_with_main =
            |line: &Line| matches!(line.0.first(), Some(Piece::Hole(v)) if &*v.name == "first");
        self.write_variant(join, &scope, |line| form.is_empty() || starts_with_main(line))
    }

    pub(super) fn write_clause(&mut self, clause: &Clause<'_>, form: &str) -> Result<(), Unworded> {
        let participants = (self.me, self.listener);
        if let (true, &[subject]) = (COMMANDS.contains(&form), &clause.roles.subject[..]) {
            (self.me, self.listener) = (self.me.filter(|&me| me != subject), subject);
        }
        let outer = self.discourse.enter(ClausePeople::of(clause));
        let written = self.order(clause, form);
        self.discourse.enter(outer);
        (self.me, self.listener) = participants;
        written
    }

    fn order(&mut self, clause: &Clause<'_>, form: &str) -> Result<(), Unworded> {
        let Clause { entry, roles, setting, .. } = clause;
        let (form, is_present) =
            form.strip_suffix(PRESENT).map_or((form, clause.is_present), |form| (form, true));
        let form = self.language.form_for(entry, form, INFINITIVE);
        let templates = self.language.templates_for(entry);
        let thing = roles.thing.filter(|_| entry.names(Role::Thing));
        let owner =
            || if entry.names_own_thing() { roles.subject.first().copied() } else { roles.target_person() };
        let thing_is_known = thing.is_some_and(|thing| self.discourse.mention_thing(thing, owner()));
        let foresight = templates.needs_foresight.then(|| self.foresee(clause, form == INFINITIVE));
        let [subject, mut target, other, thing, place, goal, deed] =
            values(roles, Mention::Free, thing_is_known);
        if let (Some(Value::People(_, mention @ Mention::Free)), Some(foresight)) =
            (&mut target.1, &foresight)
        {
            *mention = Mention::Settled(foresight.target_is_clitic);
        }
        let scope = [
            ("actor", Some(Value::People(&roles.subject, Mention::Subject))),
            target,
            subject,
            deed,
            ("degree", Some(clause.degree.map_or(Value::Text(""), Value::Words))),
            ("when", setting.time.map(Value::Time)),
            ("where", setting.place.map(Value::Words)),
            other,
            thing,
            place,
            goal,
        ];
        let (person, gender) = self.agreement(clause);
        let flags = [
            ("present", is_present),
            ("negated", clause.is_negated),
            ("has_time", setting.time.is_some()),
            ("has_place", setting.place.is_some()),
            ("shares_auxiliary", clause.shares_auxiliary),
            ("shares_object", clause.shares_object),
            ("thing_is_pronoun", thing_is_known),
            ("subject_is_unnamed", roles.subject.iter().all(|&who| Cast::is_unnamed(who))),
            ("target_is_pronoun", roles.target_person().is_some_and(|who| self.is_participant(&[who]))),
        ];

        let mut shape = Shape::of(entry, form);
        shape.number(clause.modifier.map_or(usize::MAX, |modifier| modifier.index));
        shape.number(flags.iter().fold(gender as usize, |bits, (_, flag)| bits << 1 | usize::from(*flag)));
        shape.text(person);
        foresight.iter().for_each(|foresight| foresight.add_to(&mut shape));
        for phrase in [Some(*entry), clause.modifier].into_iter().flatten().flat_map(Entry::phrases) {
            self.add_selections(&mut shape, phrase, &scope);
        }
        let skeleton = self.language.skeleton(shape.bytes(), || {
            let mut context = self.parts(clause, &scope)?;
            flags.iter().for_each(|(name, flag)| context.insert(*name, flag));
            context.insert("form", form);
            context.insert("person", person);
            foresight.iter().for_each(|foresight| foresight.tell(&mut context));
            context.insert("verb", &*templates.conjugate(entry, person, gender.name())?);
            templates.order(entry, context)
        })?;
        skeleton.lines.iter().try_for_each(|part| {
            self.seam(SeamKind::Part);
            self.write_line(entry, part, &scope)
        })
    }

    /// The attributes of the clause's entries, as the template's variables.
    fn parts(&self, clause: &Clause<'_>, scope: &Scope<'_>) -> Result<Context, Problem> {
        let mut context = Context::new();
        VERB_ATTRIBUTES.into_iter().for_each(|name| context.insert(name, ""));
        for entry in [Some(clause.entry), clause.modifier].into_iter().flatten() {
            for phrase in entry.phrases().iter().filter(|phrase| !phrase.attribute.is_empty()) {
                let text = self.language.resolve(entry, phrase, self.selections(phrase, scope))?;
                let is_foreign = self.language.english_for(entry).is_some() && !clause.entry.is_stand_in;
                let text = if is_foreign { self.language.marked(&text) } else { text };
                context.insert(phrase.attribute.to_string(), &text);
            }
        }
        Ok(context)
    }

    /// What the verb agrees with: the actor, unless the entry brings a subject of its own.
    fn agreement(&self, clause: &Clause<'_>) -> (&'static str, Gender) {
        let of = |group: &[_]| (self.person(group), self.gender(group));
        match (clause.entry.attribute("subject"), clause.roles.target_person()) {
            (None, _) => of(&clause.roles.subject),
            (Some(subject), Some(target)) if !subject.printed.is_empty() => of(&[target]),
            (Some(_), _) => of(&[Cast::NOBODY]),
        }
    }

    /// Whether two verbs form their past with the same helping verb.
    pub(super) fn auxiliaries_match(&self, first: &Entry, second: &Entry) -> Result<bool, Problem> {
        fn auxiliary<'e>(speaker: &Speaker<'_>, entry: &'e Entry) -> Result<&'e str, Problem> {
            if let Some(known) = entry.auxiliary.get() {
                return Ok(known);
            }
            let forms =
                speaker.language.templates_for(entry).conjugate(entry, "sg3", Gender::Neutral.name())?;
            Ok(entry.auxiliary.get_or_init(|| forms.get("auxiliary").cloned().unwrap_or_default()))
        }
        let (first, second) = (auxiliary(self, first)?, auxiliary(self, second)?);
        Ok(first == second && !first.is_empty())
    }

    /// Whether one object can serve both clauses: "mich geschubst und beleidigt".
    pub(super) fn objects_match(&self, first: &Clause<'_>, second: &Clause<'_>) -> Result<bool, Problem> {
        let has = |clause: &Clause<'_>, name| clause.entry.attribute(name).is_some();
        let target = first.roles.target_person();
        let (Some(ours), Some(theirs)) = (first.entry.attribute("object"), second.entry.attribute("object"))
        else {
            return Ok(false);
        };
        if target.is_none()
            || target != second.roles.target_person()
            || has(first, "rest")
            || has(first, "thing")
            || has(second, "thing")
        {
            return Ok(false);
        }
        let (ours, theirs) = (self.lines(first.entry, ours, &[])?, self.lines(second.entry, theirs, &[])?);
        Ok(ours
            .only_hole()
            .is_some_and(|hole| &*hole.argument == Role::Target.name() && Some(hole) == theirs.only_hole()))
    }
}

/// The variables of a verb entry or a spoken line.
pub(super) fn values<'v>(
    roles: &'v Roles<'v>,
    mention: Mention,
    thing_is_known: bool,
) -> [(&'v str, Option<Value<'v>>); 7] {
    let person = |who: &'v _| {
        let group = slice::from_ref(who);
        Value::People(group, if roles.subject[..] == *group { Mention::Reflexive } else { mention })
    };
    let target = roles.target.as_ref().map(|target| match target {
        Participant::Person(who) => person(who),
        Participant::Thing(thing) => Value::Thing(thing, false),
    });
    [
        ("subject", Some(Value::People(&roles.subject, Mention::Pronoun))),
        (Role::Target.name(), target),
        (Role::Other.name(), roles.other.as_ref().map(person)),
        (Role::Thing.name(), roles.thing.map(|thing| Value::Thing(thing, thing_is_known))),
        (Role::Place.name(), roles.place.map(Value::Words)),
        (Role::Goal.name(), roles.goal.as_deref().map(Value::Deed)),
        (Role::Deed.name(), roles.deed.as_deref().map(Value::Deed)),
    ]
}
