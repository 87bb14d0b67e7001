//! The embedded folders are read by a macro, so cargo has to be told about new files in them.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=templates");
}
