//! The check that the Rust tests make of the snapshots in this folder.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

/// What some lines promise. A type's derived traits are promises one by one, so that it may gain more.
fn promises(lines: &str) -> BTreeSet<String> {
    let of_line = |line: &str| {
        let Some((before, rest)) = line.split_once(" #[derive(") else { return vec![line.to_owned()] };
        let (traits, after) = rest.split_once(")]").expect("an attribute ends");
        traits.split(", ").map(|name| format!("{before} derives {name}")).chain([format!("{before}{after}")]).collect()
    };
    lines.lines().flat_map(of_line).collect()
}

fn broken(recorded: &str, found: &str) -> Vec<String> {
    promises(recorded).difference(&promises(found)).cloned().collect()
}

/// Fails unless the snapshot is what was found. `UPDATE_API=1` records additions, and nothing else.
pub fn check(name: &str, found: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../api").join(name);
    let recorded = fs::read_to_string(&path).unwrap();
    let lost = broken(&recorded, found);
    assert!(lost.is_empty(), "api/{name} promises these, which have changed or gone:\n{}", lost.join("\n"));
    if env::var_os("UPDATE_API").is_some() {
        return fs::write(path, found).unwrap();
    }
    let added = broken(found, &recorded).join("\n");
    assert!(found == recorded, "api/{name} lacks these. To promise them, run the test with UPDATE_API=1:\n{added}");
}

#[test]
fn only_an_addition_keeps_the_promises() {
    let recorded = "A: struct #[derive(Clone, Copy)]\nA: fn b(self)\n";
    assert_eq!(broken(recorded, "A: struct #[derive(Clone, Copy, Eq)]\nA: fn b(self)\nA: fn c()\n"), [""; 0]);
    let changed = "A: struct #[derive(Clone)]\nA: fn b(self, more: u8)\n";
    assert_eq!(broken(recorded, changed), ["A: fn b(self)", "A: struct derives Copy"]);
}
