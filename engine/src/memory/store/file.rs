//! The saved form of a store. `docs/memory-store.md` gives the layout.
//!
//! It holds what is remembered and nothing of the index, so the index can change without a new version.

use std::num::NonZeroU32;

use super::{Activation, Forget, Limit, SnapshotId, Store, Value, activation::EXACT_USES, limits, varint};

const SIGNATURE: &[u8] = b"recount-memory\0";
const VERSION: u8 = 1;

const NO_LIMIT: u64 = 0;
const OLDEST: u64 = 1;
const LEAST_ACTIVATED: u64 = 2;

const TEXT: u64 = 0;
const INTEGER: u64 = 1;
const REAL: u64 = 2;
const FALSE: u64 = 3;
const TRUE: u64 = 4;
const NULL: u64 = 5;

const SPARED: u64 = 1;
const RECALLED: u64 = 2;

/// Why bytes could not be loaded as a store.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The bytes do not start as a saved store does.
    #[error("this is not a Recount memory file")]
    NotAStore,
    /// The format's version is unknown.
    #[error("this memory file has format {0}, and this version of Recount reads format {VERSION}")]
    Version(u8),
    /// Bytes were changed or cut off.
    #[error("the memory file is damaged or cut short: its checksum does not match")]
    Checksum,
    /// The checksum is right, but the content is not what saving writes.
    #[error("the memory file is damaged: its content is inconsistent")]
    Inconsistent,
}

impl Store {
    /// How many bytes [`Self::check_header`] needs.
    pub const HEADER_BYTES: usize = SIGNATURE.len() + 1;

    /// Everything remembered, with activations and the limit, in a versioned and checksummed form.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer([SIGNATURE, &[VERSION]].concat());
        writer.limit(self.limit());
        let (in_use, renumbered) = self.features_in_use();
        writer.number(in_use.len() as u64);
        in_use.into_iter().for_each(|(path, value)| writer.feature(path, value));

        writer.number(self.len() as u64);
        let mut next_id = 1;
        self.log.for_each(|slot, features| {
            if self.retention.is_forgotten(slot) {
                return;
            }
            let id = self.numbering.id(slot);
            let activation = self.retention.recalled.get(&id);
            writer.gap(id.0, &mut next_id);
            writer.number(
                SPARED * u64::from(self.retention.spared.contains(slot))
                    + RECALLED * u64::from(activation.is_some()),
            );
            activation.into_iter().for_each(|activation| writer.activation(activation));
            writer.number(features.len() as u64);
            let mut next_feature = 0;
            features.iter().for_each(|&feature| writer.gap(renumbered[feature as usize], &mut next_feature));
        });

        let Writer(mut bytes) = writer;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Tells from the first bytes whether the rest is worth reading.
    pub fn check_header(bytes: &[u8]) -> Result<(), LoadError> {
        match bytes.strip_prefix(SIGNATURE).ok_or(LoadError::NotAStore)?.first() {
            Some(&VERSION) => Ok(()),
            Some(&other) => Err(LoadError::Version(other)),
            None => Err(LoadError::Checksum),
        }
    }

    /// Loads what [`Self::to_bytes`] wrote, in time and memory proportional to the bytes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        Self::check_header(bytes)?;
        let (content, _) = bytes
            .split_last_chunk()
            .filter(|(content, checksum)| crc32fast::hash(content).to_le_bytes() == **checksum)
            .ok_or(LoadError::Checksum)?;
        content.get(Self::HEADER_BYTES..).and_then(|body| Reader(body).store()).ok_or(LoadError::Inconsistent)
    }
}

struct Writer(Vec<u8>);

impl Writer {
    fn number(&mut self, number: u64) {
        varint::write(&mut self.0, number);
    }

    /// Writes one of an ascending series as its distance from the least that it could be.
    fn gap(&mut self, number: u32, least: &mut u32) {
        self.number((number - *least).into());
        *least = number + 1;
    }

    fn real(&mut self, number: f64) {
        self.0.extend(number.to_le_bytes());
    }

    fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.0.extend(text.as_bytes());
    }

    fn limit(&mut self, limit: Option<Limit>) {
        let Some(limit) = limit else { return self.number(NO_LIMIT) };
        self.number(match limit.forget {
            Forget::Oldest => OLDEST,
            Forget::LeastActivated => LEAST_ACTIVATED,
        });
        self.number(limit.snapshots.get().into());
    }

    fn feature(&mut self, path: &str, value: Value<'_>) {
        self.text(path);
        match value {
            Value::Text(text) => {
                self.number(TEXT);
                self.text(text);
            }
            Value::Integer(number) => {
                self.number(INTEGER);
                self.number(number.cast_unsigned());
            }
            Value::Real(number) => {
                self.number(REAL);
                self.real(number);
            }
            Value::Flag(flag) => self.number(if flag { TRUE } else { FALSE }),
            Value::Null => self.number(NULL),
        }
    }

    fn activation(&mut self, activation: &Activation) {
        self.real(activation.earlier);
        self.number(activation.recent.len() as u64);
        for &(moment, uses) in &activation.recent {
            self.number(moment);
            self.real(uses);
        }
    }
}

/// Each method gives `None` for anything that [`Writer`] would not have written.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn store(mut self) -> Option<Store> {
        let mut store = Store::new();
        let limit = self.limit()?;
        for expected in 0..self.number()? {
            let (path, value) = self.feature()?;
            store.vocabulary.intern(path, value.canonical()).ok().filter(|&id| u64::from(id) == expected)?;
        }
        let mut next_id = 1;
        for _ in 0..self.number()? {
            let id = SnapshotId(self.gap(&mut next_id)?);
            self.snapshot(&mut store, id)?;
        }
        store.set_limit(limit);
        self.0.is_empty().then_some(store)
    }

    fn snapshot(&mut self, store: &mut Store, id: SnapshotId) -> Option<()> {
        let marks = self.number().filter(|marks| marks & !(SPARED | RECALLED) == 0)?;
        if marks & SPARED != 0 {
            store.retention.spared.insert(store.numbering.slots());
        }
        if marks & RECALLED != 0 {
            store.retention.recalled.insert(id, self.activation(id)?);
        }
        store.incoming.clear();
        let mut next_feature = 0;
        for _ in 0..self.number().filter(|&count| count <= limits::SNAPSHOT_FEATURES as u64)? {
            store
                .incoming
                .push(self.gap(&mut next_feature).filter(|&id| (id as usize) < store.vocabulary.len())?);
        }
        store.index_incoming(id);
        Some(())
    }

    fn number(&mut self) -> Option<u64> {
        varint::read(&mut self.0)
    }

    fn gap(&mut self, least: &mut u32) -> Option<u32> {
        let number = least.checked_add(self.number()?.try_into().ok()?)?;
        *least = number.checked_add(1)?;
        Some(number)
    }

    fn real(&mut self) -> Option<f64> {
        Some(f64::from_le_bytes(self.0.split_off(..size_of::<f64>())?.try_into().ok()?))
    }

    fn text(&mut self) -> Option<&'a str> {
        let length = self.number()?.try_into().ok()?;
        str::from_utf8(self.0.split_off(..length)?).ok()
    }

    fn limit(&mut self) -> Option<Option<Limit>> {
        let forget = match self.number()? {
            NO_LIMIT => return Some(None),
            OLDEST => Forget::Oldest,
            LEAST_ACTIVATED => Forget::LeastActivated,
            _ => return None,
        };
        Some(Some(Limit::new(NonZeroU32::new(self.number()?.try_into().ok()?)?, forget)))
    }

    fn feature(&mut self) -> Option<(&'a str, Value<'a>)> {
        let path = self.text()?;
        let value = match self.number()? {
            TEXT => Value::Text(self.text()?),
            INTEGER => Value::Integer(self.number()?.cast_signed()),
            REAL => Value::Real(self.real()?),
            FALSE => Value::Flag(false),
            TRUE => Value::Flag(true),
            NULL => Value::Null,
            _ => return None,
        };
        Some((path, value))
    }

    fn activation(&mut self, id: SnapshotId) -> Option<Activation> {
        let is_count = |uses: &f64| (0.0..=u64::MAX as f64).contains(uses);
        let earlier = self.real().filter(is_count)?;
        let moments = self.number().filter(|count| (1..=EXACT_USES as u64).contains(count))?;
        let recent = (0..moments).map(|_| Some((self.number()?, self.real().filter(is_count)?)));
        Some(Activation { created: id.0.into(), recent: recent.collect::<Option<_>>()?, earlier })
    }
}
