use std::fs;

use crate::support::{in_project, run};

/// In a `console` block, each `$` line is run, and must print what follows it. A line `...` stands for the rest.
#[test]
fn the_commands_in_the_docs_print_what_they_show() {
    let pages = fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut checked = 0;
    for page in pages.chain([in_project("README.md")]).filter(|page| page.extension().is_some_and(|kind| kind == "md"))
    {
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, shown) = example.split_once('\n').unwrap();
            let args = line.strip_prefix("mhing ").or(line.strip_prefix("cargo run -q --release -- ")).unwrap();
            let outcome = run(args);
            let printed = outcome.out + &outcome.err;
            match shown.trim_end().strip_suffix("\n...") {
                Some(start) => assert!(printed.starts_with(start), "{page:?}: {line}\n{printed}"),
                None => assert_eq!(printed.trim_end(), shown.trim_end(), "{page:?}: {line}"),
            }
            checked += 1;
        }
    }
    assert!(checked >= 6);
}
