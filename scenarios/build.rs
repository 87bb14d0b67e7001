//! Embeds the library afresh when a file is added to it or removed.

fn main() {
    println!("cargo::rerun-if-changed=library");
}
