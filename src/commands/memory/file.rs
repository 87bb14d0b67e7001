//! Reads memory files, and replaces them whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use recount_engine::memory::store::Store;
use tempfile::NamedTempFile;

pub(super) fn load(path: &Path) -> Result<Store> {
    let read = || {
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        (&mut file).take(Store::HEADER_BYTES as u64).read_to_end(&mut bytes)?;
        Store::check_header(&bytes)?;
        file.read_to_end(&mut bytes)?;
        anyhow::Ok(Store::from_bytes(&bytes)?)
    };
    read().with_context(|| format!("cannot load {}", path.display()))
}

/// A place where a memory file may be written.
pub(super) struct Destination {
    path: PathBuf,
}

impl Destination {
    /// Fails before a long replay rather than after it. Only an empty file or a sound memory file is replaced.
    pub(super) fn check(path: &Path) -> Result<Self> {
        let check = || {
            ensure!(path != Path::new("-"), "standard output carries the answers; name a file");
            let path = match fs::metadata(path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => std::path::absolute(path)?,
                metadata => {
                    let metadata = metadata?;
                    ensure!(metadata.is_file(), "it is not a regular file");
                    if metadata.len() > 0 {
                        load(path).context("it would replace a file that may be needed")?;
                    }
                    // A link stays a link.
                    fs::canonicalize(path)?
                }
            };
            let destination = Self { path };
            destination.draft()?;
            Ok(destination)
        };
        check().with_context(|| format!("cannot save to {}", path.display()))
    }

    pub(super) fn save(&self, store: &Store) -> Result<()> {
        let save = || {
            let mut draft = self.draft()?;
            if let Ok(existing) = fs::metadata(&self.path) {
                draft.as_file().set_permissions(existing.permissions())?;
            }
            draft.write_all(&store.to_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(&self.path)?;
            // The new name is durable only once its folder is.
            #[cfg(unix)]
            File::open(self.folder())?.sync_all()?;
            anyhow::Ok(())
        };
        save().with_context(|| format!("cannot save to {}", self.path.display()))
    }

    /// A file beside the destination, because renaming is atomic only within one file system.
    fn draft(&self) -> io::Result<NamedTempFile> {
        NamedTempFile::new_in(self.folder())
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
}
