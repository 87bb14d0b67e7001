//! Reads tagged words as a [`Clause`].

use super::{
    clause::{Claim, Clause, SPEAK, Who},
    deeds::{Glossary, Sense, Shape},
    roles::{cast, is_conjunction, mentions, thing, who},
    words::{Asks, Function, Tag, Word},
};

impl Clause {
    pub(crate) fn read(line: &[Word], glossary: &Glossary) -> Self {
        let mut clause = Self::default();
        let is_padding = |word: &&Word| word.is_padding();
        let is_subject = |word: &&Word| who(word).is_some() || thing(word).is_some() || word.is(Function::It);
        let mut said = line.iter().skip_while(is_padding).filter(|word| !word.goes_on);
        let first = said.next();
        let second = said.find(|word| is_subject(word) || !(is_padding(word) || word.is(Function::Not)));
        // "Have a chat" opens no question. "Schubst er dich" is one without a helping verb.
        let is_inverted = second.is_some_and(|it| it.is(Function::Subject) && it.is(Function::He))
            && first.is_some_and(|it| {
                it.is(Function::Light)
                    || it.tags.is_empty() && glossary.find(std::slice::from_ref(it)).is_some()
            });
        let opens = (is_inverted
            || first.is_some_and(|word| word.is(Function::Opens)) && second.as_ref().is_some_and(is_subject))
        .then_some(Asks::Whether);
        clause.is_statement =
            first.is_some_and(|it| who(it).is_some()) || second.is_some_and(|it| it.is(Function::Subject));
        clause.asks = first.and_then(Word::asks).filter(|it| *it != Asks::HowFelt).or(opens);
        clause.is_elliptic = line.iter().all(|word| !word.is(Function::Opens) && !word.is(Function::Aside))
            && clause.asks != Some(Asks::Who);
        clause.is_habit =
            line.iter().find(|word| word.is(Function::Opens)).is_some_and(|it| it.is(Function::Habit));
        let line = &line[line.iter().take_while(|word| is_conjunction(word)).count()..];

        clause.speaks_of_it = line.iter().any(|word| word.is(Function::It));
        let is_third_owner = |word: &Word| {
            word.is(Function::Owner)
                && !word.is(Function::Object)
                && !matches!(who(word), Some(Who::You | Who::Me))
        };
        // "His mum" is nobody of the cast.
        if line
            .windows(2)
            .any(|pair| is_third_owner(&pair[0]) && pair[1].name().is_some() && !pair[1].is_cast)
        {
            clause.unplaced.push(String::new());
        }
        // In "did he see you laugh?" nobody is saying goodbye.
        let is_inside =
            |at: usize| [&line[..at], &line[at..]].iter().all(|it| !it.iter().all(Word::is_padding));
        if (1..line.len()).any(|at| line[at].goes_on && line[at - 1].is(Function::Aside) && is_inside(at)) {
            clause.unplaced.push(String::new());
        }
        let occasion = (2..line.len()).find(|at| line[*at].is(Function::While) && !line[*at].goes_on);
        let (line, occasion) = line.split_at(occasion.unwrap_or(line.len()));

        let mut joins = Vec::new();
        for part in parts(line, glossary, &mut joins) {
            clause.read_part(part, glossary, &mut joins);
        }
        if !occasion.is_empty() {
            // The record has no "when" between two deeds, so there is no yes or no to both.
            clause.is_framed = clause.claims.is_empty();
            let mut frame = Self::default();
            frame.read_part(occasion, glossary, &mut Vec::new());
            if clause.is_framed { clause.claims = frame.claims } else { clause.unplaced.push(String::new()) }
        }
        let told_with = clause.unplaced.iter().map(|stem| glossary.mentioning(stem));
        clause.alluded = told_with
            .reduce(|all, its| all.into_iter().filter(|it| its.contains(it)).collect())
            .unwrap_or_default();
        clause.is_either = joins.contains(&Function::Or);
        if clause.is_either && joins.contains(&Function::And) {
            clause.unplaced.push(String::new());
        }
        clause
    }

    /// Reads the words around one deed. What they leave unsaid is as in the deed before.
    fn read_part(&mut self, part: &[Word], glossary: &Glossary, joins: &mut Vec<Function>) {
        let found = deed_in(part, glossary);
        let used = found.as_ref().map_or(&[][..], |(_, used)| used);
        let free: Vec<_> = (0..part.len()).filter(|at| !used.contains(at)).map(|at| &part[at]).collect();
        self.note_modifiers(&free);
        self.people.extend(part.iter().filter_map(who));
        self.thing = self.thing.or_else(|| part.iter().find_map(thing));
        let mut things: Vec<_> = free.iter().filter_map(|word| thing(word)).map(Some).collect();
        let Some((mut claim, used)) = found else { return };

        claim.is_negated = free.iter().any(|word| word.is(Function::Not));
        let is_passive = part[used[0]].is_participle && free.iter().any(|word| word.is(Function::Passive));
        // German's "wurdest" and "würdest" are often typed alike, and only the first has no object.
        let has_object =
            part.windows(2).any(|pair| pair[1].is(Function::Object) && !pair[0].is(Function::By));
        self.suggests |= free.iter().any(|it| it.is(Function::Passive) && it.is(Function::Suggests))
            && (has_object || !is_passive);
        let (subjects, objects) = cast(mentions(part, &used, joins), is_passive, &mut claim);
        let earlier = self.claims.last().cloned().unwrap_or_default();
        let has = |shape: fn(&Shape) -> bool| claim.senses.iter().any(|sense| shape(&sense.shape));
        let (has_person, has_thing) = (has(|it| it.has_person), has(|it| it.has_thing));
        if (!objects.is_empty() || claim.about.is_some()) && !has_person {
            self.unplaced.push(String::new());
        }
        if has_thing && things.is_empty() && free.iter().any(|word| word.is(Function::It)) {
            things.push(earlier.thing);
        }
        // "Did he push and hit you?"
        for bare in self.claims.iter_mut().filter(|it| it.objects.is_empty() && it.owner.is_none()) {
            let is_open = bare.senses.iter().any(|it| it.shape.has_person) && bare.about.is_none();
            bare.objects.extend(
                objects
                    .first()
                    .and_then(|it| it.first())
                    .filter(|_| is_open && bare.subject != Some(Who::You)),
            );
        }
        let shared = earlier
            .objects
            .iter()
            .map(|who| vec![*who])
            .filter(|_| has_person && subjects.is_empty() && claim.owner.is_none());
        let objects = if objects.is_empty() { shared.collect() } else { objects };

        let or_else = |people: &[Who], usual| {
            if people.is_empty() { vec![usual] } else { people.iter().copied().map(Some).collect() }
        };
        let targets = or_else(objects.first().map_or(&[][..], Vec::as_slice), None);
        things.resize(things.len().max(1), None);
        for subject in or_else(&subjects, earlier.subject) {
            for (target, thing) in
                targets.iter().flat_map(|target| things.iter().map(move |it| (target, *it)))
            {
                let objects = target.iter().chain(objects.iter().skip(1).flatten()).copied().collect();
                self.claims.push(Claim { subject, objects, thing, ..claim.clone() });
            }
        }
    }

    fn note_modifiers(&mut self, words: &[&Word]) {
        for (at, word) in words.iter().enumerate() {
            let is_count = words.get(at + 1).is_some_and(|next| next.is(Function::Times));
            let mut is_placed = word.goes_on || word.text.chars().all(|c| !c.is_alphanumeric());
            for tag in &word.tags {
                match *tag {
                    Tag::Count(count) => self.count = Some(count),
                    Tag::Number(count) if is_count => self.count = Some(count),
                    Tag::Time(time) => self.time = Some(time),
                    Tag::Place(place) => self.place = Some(place),
                    Tag::Emotion(emotion) => self.emotion = Some(emotion),
                    Tag::Asks(Asks::HowFelt) if self.asks.is_some() => self.asks = Some(Asks::HowFelt),
                    Tag::Is(Function::LongAgo) => self.is_long_ago = true,
                    Tag::Is(Function::Before) => self.asks_of_before = true,
                    Tag::Is(Function::Suggests) if !word.is(Function::Passive) => self.suggests = true,
                    Tag::Is(Function::Not) => self.is_negated = true,
                    // By themselves these say something that has not been taken in.
                    Tag::Number(_)
                    | Tag::Is(
                        Function::Light
                        | Function::Speech
                        | Function::Request
                        | Function::Particle
                        | Function::Because,
                    ) => continue,
                    _ => {}
                }
                is_placed = true;
            }
            if !is_placed {
                self.unplaced.push(word.stem.clone());
            }
        }
    }
}

/// Cuts the line at each "and" or "or" that has a deed on both sides.
fn parts<'l>(line: &'l [Word], glossary: &Glossary, joins: &mut Vec<Function>) -> Vec<&'l [Word]> {
    let (mut parts, mut start) = (Vec::new(), 0);
    let cuts: Vec<_> = (0..line.len()).filter(|at| is_conjunction(&line[*at])).collect();
    for (position, &cut) in cuts.iter().enumerate() {
        let next = cuts.get(position + 1).copied().unwrap_or(line.len());
        let has_deed = |words: &[Word]| deed_in(words, glossary).is_some();
        let joins_things = cut > 0
            && thing(&line[cut - 1]).is_some()
            && line[cut..next].iter().any(|it| thing(it).is_some());
        let is_cut = has_deed(&line[start..cut]) && has_deed(&line[cut + 1..next]);
        if is_cut || joins_things {
            joins.push(if line[cut].is(Function::Or) { Function::Or } else { Function::And });
        }
        if is_cut {
            parts.push(&line[start..cut]);
            start = cut + 1;
        }
    }
    parts.push(&line[start..]);
    parts
}

/// The deed without its roles, and the positions of its words.
fn deed_in(part: &[Word], glossary: &Glossary) -> Option<(Claim, Vec<usize>)> {
    let speech = part.iter().position(|word| word.is(Function::Speech));
    let Some(found) = glossary.find(part) else {
        let shape = Shape { has_person: true, ..Shape::default() };
        let senses = vec![Sense { action: SPEAK, is_exact: true, skips_target: false, shape }];
        return Some((Claim { senses, is_vague: true, ..Claim::default() }, vec![speech?]));
    };
    let (mut senses, mut used) = (found.senses, found.used);
    let akin = glossary.mentioning(&part[found.verb].stem);
    // "Did you beg her to delete it?" asks about a request, whose wording holds the deed's.
    let request = (0..part.len()).find(|at| part[*at].is(Function::Request) && !used.contains(at));
    let requests = request.map(|_| glossary.requests(&part[found.verb].stem)).unwrap_or_default();
    if !requests.is_empty() {
        senses = requests;
        used.extend(request);
    }
    let is_bare = part[found.verb].is(Function::Light)
        && used.iter().all(|at| *at == found.verb || !part[*at].tags.is_empty());
    let is_vague = is_bare || part[found.verb].typed.is_some() || senses.iter().all(|sense| !sense.is_exact);
    Some((Claim { senses, akin, is_vague, ..Claim::default() }, used))
}
