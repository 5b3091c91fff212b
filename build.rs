//! The pages are built into the program, so adding one must rebuild it too.

fn main() {
    println!("cargo::rerun-if-changed=pages");
}
