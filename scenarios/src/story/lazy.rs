//! A part of a save that is only parsed when it is needed.

use std::cell::OnceCell;

use serde_json::value::RawValue;

#[derive(Debug)]
pub(super) struct Lazy<T> {
    /// The part as it was saved, for as long as it is unchanged.
    saved: Option<Box<RawValue>>,
    parsed: OnceCell<T>,
}

impl<T> Lazy<T> {
    pub(super) fn ready(value: T) -> Self {
        Self { saved: None, parsed: value.into() }
    }

    pub(super) fn saved(json: Box<RawValue>) -> Self {
        Self { saved: Some(json), parsed: OnceCell::new() }
    }

    pub(super) fn get<E>(&self, parse: impl FnOnce(&str) -> Result<T, E>) -> Result<&T, E> {
        if let Some(value) = self.parsed.get() {
            return Ok(value);
        }
        let value = parse(self.saved.as_deref().map_or("", RawValue::get))?;
        Ok(self.parsed.get_or_init(|| value))
    }

    /// None until the part has been parsed.
    pub(super) fn get_mut(&mut self) -> Option<&mut T> {
        let value = self.parsed.get_mut()?;
        self.saved = None;
        Some(value)
    }

    pub(super) fn to_json(
        &self,
        write: impl FnOnce(&T) -> serde_json::Result<Box<RawValue>>,
    ) -> serde_json::Result<Box<RawValue>> {
        match (&self.saved, self.parsed.get()) {
            (None, Some(value)) => write(value),
            (saved, _) => Ok(saved.clone().unwrap_or_default()),
        }
    }
}
