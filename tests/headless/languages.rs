//! Both languages are complete, and the font can show them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use crate::desk::Setup;

fn sources() -> Vec<String> {
    fs::read_dir("assets/locales").unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

/// Each message's id, with the names of its arguments.
fn signatures(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap();
        }
        messages.entry(id).or_default().extend(line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap()));
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = fs::read_to_string("assets/locales/en.ftl").unwrap();
    assert!(sources().len() > 1);
    for source in sources() {
        assert!(fluent_bundle::FluentResource::try_new(source.clone()).is_ok());
        assert_eq!(signatures(&source), signatures(&english));
    }
}

#[test]
fn the_font_has_every_glyph() {
    let bytes = fs::read("assets/fonts/interface.otf").unwrap();
    let font = ttf_parser::Face::parse(&bytes, 0).unwrap();
    let used = sources().concat() + "✓›×" + &(' '..='~').collect::<String>();
    let missing: BTreeSet<char> =
        used.chars().filter(|&sign| sign != '\n' && font.glyph_index(sign).is_none()).collect();
    assert!(missing.is_empty(), "run scripts/font for {missing:?}");
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    for (locales, title) in
        [(&["de-DE", "zh-Hans-CN", "en"][..], "扫雷"), (&["en-GB", "zh"], "Minesweeper"), (&["fr"], "Minesweeper")]
    {
        let mut setup = Setup::default();
        setup.launch.locales = locales.iter().map(ToString::to_string).collect();
        assert_eq!(setup.open().window().title, title);
    }
    let mut desk = Setup::default().open();
    desk.choose(&["Options", "Language", "简体中文 (C)"]);
    assert_eq!(desk.texts(), ["游戏", "选项", "教练", "帮助", "翻开", "插旗"]);
}
