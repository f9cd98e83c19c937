//! Both languages are complete, and the font can show them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

use crate::harness::Setup;

fn sources() -> Vec<String> {
    fs::read_dir("assets/locales").unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

/// Each message's id, with the names of its arguments.
fn signatures(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let signature = |entry| match entry {
        Entry::Message(message) => Some((message.id.name, arguments(&message.value?))),
        _ => None,
    };
    parser::parse(source).unwrap().body.into_iter().filter_map(signature).collect()
}

fn arguments<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let variable = |expression: &InlineExpression<&'a str>| match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    };
    let of_element = |element: &PatternElement<&'a str>| match element {
        PatternElement::TextElement { .. } => BTreeSet::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => variable(inline).into_iter().collect(),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|variant| arguments(&variant.value)).chain(variable(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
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

    let bytes = fs::read("assets/fonts/interface-bold.otf").unwrap();
    let bold = ttf_parser::Face::parse(&bytes, 0).unwrap();
    assert!((' '..='~').chain('¡'..='ÿ').all(|sign| bold.glyph_index(sign).is_some()));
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
    let mut player = Setup::returning().open();
    player.set("Sound and language", &["Same as the system", "简体中文"]);
    assert_eq!(
        player.texts(),
        ["提示", "概率", "撤销", "暂停", "翻开", "插旗", "游戏", "选项", "教练", "帮助", "初级"]
    );
}
