//! Keeps `include/mhing.h` true to the source, and compares its declarations with `api/c.txt`. `UPDATE_API=1` rewrites both.

#[path = "../../../api/snapshot.rs"]
mod snapshot;

use std::path::Path;
use std::{env, fs};

/// Each constant, type and function on a line of its own, so that a new field is a change to its struct.
fn declarations(header: &str) -> String {
    let is_code = |line: &&str| !line.starts_with(['*', '/', '#']) && !line.contains("extern \"C\"");
    let lines = header.lines().map(str::trim);
    let constants = lines.clone().filter(|line| line.starts_with("#define ") && *line != "#define MHING_H");
    let (mut found, mut depth) = (constants.map(|line| format!("{line}\n")).collect::<String>(), 0);
    for line in lines.filter(|line| !line.is_empty()).filter(is_code) {
        depth += line.matches('{').count();
        depth -= line.matches('}').count();
        found += line;
        found.push(if depth == 0 && line.ends_with(';') { '\n' } else { ' ' });
    }
    found
}

#[test]
fn the_header_is_generated_and_only_grows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(root.join("src/lib.rs"))
        .generate()
        .unwrap()
        .write(&mut header);
    let header = String::from_utf8(header).unwrap();
    snapshot::check("c.txt", &declarations(&header));
    let path = root.join("include/mhing.h");
    if env::var_os("UPDATE_API").is_some() {
        fs::write(&path, &header).unwrap();
    }
    assert!(header == fs::read_to_string(path).unwrap(), "mhing.h is out of date: run this test with UPDATE_API=1");
}
