//! Generates the enum `Msg`, and the copies of the Fluent files that are built into the programs.

use std::{env, fs, io, path::PathBuf};

use fluent_syntax::{ast::Entry, parser, serializer};

const LOCALES: &str = "../../assets/locales";
/// The web page shows the messages with this prefix before the game has loaded, so no program needs them.
const PAGE_PREFIX: &str = "page-";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    println!("cargo::rustc-env=PAGE_PREFIX={PAGE_PREFIX}");
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for file in fs::read_dir(LOCALES)? {
        let file = file?;
        if file.path().extension().is_some_and(|extension| extension == "ftl") {
            fs::write(output.join(file.file_name()), trimmed(&fs::read_to_string(file.path())?))?;
        }
    }
    fs::write(output.join("msg.rs"), message_enum(&fs::read_to_string(format!("{LOCALES}/en.ftl"))?))
}

/// Leaves out the comments and the page's messages, which would only add to the download.
fn trimmed(source: &str) -> String {
    // A message with a mistake in it is left out too, so the English one shows.
    let mut resource = parser::parse_runtime(source).unwrap_or_else(|(readable, _)| readable);
    resource.body.retain(|entry| !matches!(entry, Entry::Message(message) if message.id.name.starts_with(PAGE_PREFIX)));
    serializer::serialize(&resource)
}

/// Turns the ids in the English file into an enum, so that a misspelt id does not compile.
fn message_enum(english: &str) -> String {
    let english = parser::parse(english).unwrap_or_else(|(_, errors)| panic!("en.ftl is not valid: {errors:?}"));
    let ids = english
        .body
        .iter()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None })
        .filter(|id| !id.starts_with(PAGE_PREFIX));

    let (mut variants, mut arms) = (String::new(), String::new());
    for id in ids {
        let name: String = id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        let only_on_web = if id.starts_with("web-") { "#[cfg(target_arch = \"wasm32\")]" } else { "" };
        variants += &format!("/// The message `{id}`.\n{only_on_web} {name},\n");
        arms += &format!("{only_on_web} Self::{name} => {id:?},\n");
    }
    format!(
        "/// A message of `assets/locales/en.ftl`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Msg {{ {variants} }}
        impl Msg {{ pub(crate) fn id(self) -> &'static str {{ match self {{ {arms} }} }} }}"
    )
}
