//! The Recount server: pages, HTTP API and storage.
