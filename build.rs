//! Generates the enum `Msg`, and gives the Windows program its icon and version.

use std::{env, fs, io, path::Path};

use fluent_syntax::{ast::Entry, parser};

const ENGLISH: &str = include_str!("assets/locales/en.ftl");

fn main() -> io::Result<()> {
    // Cargo also runs this script again when the included file changes.
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        // The version comes from `Cargo.toml`.
        winresource::WindowsResource::new()
            .set_icon("assets/icon/icon.ico")
            .set("ProductName", "Minesweeper")
            .set("FileDescription", "Minesweeper")
            .compile()?;
    }
    write_message_ids()
}

/// Turns the ids in the English Fluent file into an enum, so that a misspelt or unused id does not compile.
fn write_message_ids() -> io::Result<()> {
    let english = parser::parse(ENGLISH).unwrap_or_else(|(_, errors)| panic!("en.ftl is not valid: {errors:?}"));
    let ids = english
        .body
        .iter()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None })
        // The web page shows these before the game has loaded.
        .filter(|id| !id.starts_with("page-"));

    let (mut variants, mut arms) = (String::new(), String::new());
    for id in ids {
        let name: String = id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        let only_on_web = if id.starts_with("web-") { "#[cfg(target_arch = \"wasm32\")]" } else { "" };
        variants += &format!("{only_on_web} {name},\n");
        arms += &format!("{only_on_web} Self::{name} => {id:?},\n");
    }
    let code = format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(target_arch = \"wasm32\", allow(dead_code, reason = \"some messages are for the desktop\"))]
        pub(crate) enum Msg {{ {variants} }}
        impl Msg {{ pub(crate) fn id(self) -> &'static str {{ match self {{ {arms} }} }} }}"
    );
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join("msg.rs"), code)
}
