//! The languages built into the program, each loaded on first use and then shared.

use std::sync::{Arc, LazyLock, OnceLock};

use super::{
    data::{DataError, Folder},
    model::Model,
    reader::{Analyser, Reader},
};

/// The trained classifier's file in an `understand/` folder.
pub const MODEL_FILE: &str = "model.bin";

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Files;

pub(super) struct Shipped {
    pub tag: String,
    pub folder: Folder,
    model: std::borrow::Cow<'static, [u8]>,
    reader: OnceLock<Result<Arc<Reader>, DataError>>,
}

pub(super) static SHIPPED: LazyLock<Vec<Shipped>> = LazyLock::new(|| {
    let suffix = format!("/understand/{MODEL_FILE}");
    let language = |path: &str| {
        let tag = path.strip_suffix(&suffix)?;
        let mut folder = Folder::default();
        for path in Files::iter() {
            if let Some(name) =
                path.strip_prefix(&format!("{tag}/understand/")).filter(|name| *name != MODEL_FILE)
            {
                folder.insert(name, crate::decode(&Files::get(&path)?.data).ok()?);
            }
        }
        Some(Shipped { tag: tag.to_owned(), folder, model: Files::get(path)?.data, reader: OnceLock::new() })
    };
    Files::iter().filter_map(|path| language(&path)).collect()
});

pub(super) fn find(language: &str) -> Option<&'static Shipped> {
    let primary = crate::safety::primary_language(language);
    SHIPPED.iter().find(|shipped| shipped.tag == primary)
}

impl Shipped {
    pub(super) fn reader(&self) -> Result<Arc<Reader>, DataError> {
        let load = || {
            let model = Model::from_bytes(&self.model);
            let model =
                model.ok_or_else(|| DataError::new(MODEL_FILE, 1, "the model is damaged; train it again"))?;
            let analyser = Analyser::new(&[&self.folder], &model.vocabulary)?;
            Ok(Arc::new(Reader { analyser, models: vec![Arc::new(model)] }))
        };
        self.reader.get_or_init(load).clone()
    }
}
