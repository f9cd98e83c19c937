//! Every message is in use. The compiler cannot tell, since `Msg` is public.

use std::{collections::BTreeSet, fs, path::Path};

use fluent_syntax::{ast::Entry, parser};

/// Adds each word that follows `Msg::` in a folder's code, in lower case. Comments and unit tests do not count.
fn collect_used(folder: &Path, used: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            collect_used(&path, used);
        } else if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("tests.rs") {
            let source = fs::read_to_string(&path).unwrap();
            let code = source.lines().take_while(|&line| line != "mod tests {");
            let uses =
                code.filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| line.split("Msg::").skip(1));
            used.extend(
                uses.filter_map(|rest| rest.split(|sign: char| !sign.is_alphanumeric()).next()).map(str::to_lowercase),
            );
        }
    }
}

#[test]
fn every_message_is_used() {
    let mut used = BTreeSet::new();
    for folder in ["src", "../minefield-cli/src", "../../src"] {
        collect_used(Path::new(folder), &mut used);
    }
    let english = fs::read_to_string("../../assets/locales/en.ftl").unwrap();
    let entries = parser::parse(english.as_str()).unwrap().body;
    let ids = entries
        .iter()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None });
    let unused: Vec<&str> = ids.filter(|id| !id.starts_with("page-") && !used.contains(&id.replace('-', ""))).collect();
    assert!(unused.is_empty(), "no code uses {unused:?}");
}
