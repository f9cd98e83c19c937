//! What the Options menu and its submenus hold.

use bevy::prelude::*;
use minefield::Rules;

use super::{flag_switch::flag_mode_item, keys_dialog::keys_dialog};
use crate::{
    app::{Action, Msg},
    audio::Volume,
    features::{
        levels::SmallBeginner,
        rules::{ChosenRules, FirstClickRule, NumberClickRule, choose_rules},
    },
    input::{FlagMode, HoldToQuestion, LongPress, SwapButtons},
    layout::NegativeCounter,
    locale::{ChosenLanguage, named_languages},
    theme::{Motion, Theme},
    ui::{AddMenu, Item, Menu},
};

const NUMBER_CLICK_MENU: Menu = Menu(Msg::ItemNumberClick);
pub(crate) const THEME_MENU: Menu = Menu(Msg::ItemTheme);
const SOUND_MENU: Menu = Menu(Msg::ItemSound);
const CONTROLS_MENU: Menu = Menu(Msg::ItemControls);
const LANGUAGE_MENU: Menu = Menu(Msg::ItemLanguage);

pub(super) fn plugin(app: &mut App) {
    app.add_menu_items(Menu::OPTIONS, 10, rule_items)
        .add_menu_items(Menu::OPTIONS, 30, || {
            [THEME_MENU, SOUND_MENU, CONTROLS_MENU, LANGUAGE_MENU].map(Item::submenu).to_vec()
        })
        .add_menu_items(NUMBER_CLICK_MENU, 10, number_click_items)
        .add_menu_items(THEME_MENU, 10, theme_items)
        .add_menu_items(THEME_MENU, 30, motion_items)
        .add_menu_items(SOUND_MENU, 10, sound_items)
        .add_menu_items(CONTROLS_MENU, 10, control_items)
        .add_menu_items(LANGUAGE_MENU, 10, language_items);
}

fn rule_items(
    rules: ChosenRules,
    (hold, negative, small): (Res<HoldToQuestion>, Res<NegativeCounter>, Res<SmallBeginner>),
) -> Vec<Item> {
    let opens_area = *rules.first_click == FirstClickRule::Opening;
    let other_first_click = if opens_area { FirstClickRule::Safe } else { FirstClickRule::Opening };
    let mut ranked = Rules::RANKED;
    ranked.question_marks = rules.question_marks.0;
    let is_ranked = small.0 && rules.get() == ranked;
    let toggle_ranked =
        Action::set(SmallBeginner(!is_ranked)).then(choose_rules(if is_ranked { Rules::default() } else { ranked }));
    vec![
        Item::new(Msg::ItemOpensArea, Action::set(other_first_click)).ticked(opens_area),
        Item::switch(Msg::ItemQuestionMarks, &*rules.question_marks),
        Item::switch(Msg::ItemHoldToQuestion, &*hold),
        Item::submenu(NUMBER_CLICK_MENU),
        Item::switch(Msg::ItemLooseChords, &*rules.loose_chords),
        Item::switch(Msg::ItemNegativeCounter, &*negative),
        Item::switch(Msg::ItemSmallBeginner, &*small),
        Item::new(Msg::ItemRanked, toggle_ranked).ticked(is_ranked).new_group(),
    ]
}

fn number_click_items(rule: Res<NumberClickRule>) -> Vec<Item> {
    vec![
        Item::choice(Msg::ItemClickChords, NumberClickRule::Single, &rule),
        Item::choice(Msg::ItemDoubleClickChords, NumberClickRule::Double, &rule),
        Item::choice(Msg::ItemNeverChords, NumberClickRule::Never, &rule),
    ]
}

fn control_items(swap: Res<SwapButtons>, flag_mode: Res<FlagMode>, long_press: Res<LongPress>) -> Vec<Item> {
    let mut presses = LongPress::CHOICES
        .map(|choice| Item::choice(Msg::ItemLongPressTime.phrase().text("time", choice.0), choice, &long_press));
    presses[0].starts_group = true;
    let others = [
        Item::new(Msg::ItemKeys, keys_dialog()),
        Item::switch(Msg::ItemSwapButtons, &*swap),
        flag_mode_item(*flag_mode),
    ];
    others.into_iter().chain(presses).collect()
}

fn theme_items(theme: Res<Theme>) -> Vec<Item> {
    vec![
        Item::choice(Msg::ItemClassic, Theme::Classic, &theme),
        Item::choice(Msg::ItemLight, Theme::Light, &theme),
        Item::choice(Msg::ItemDark, Theme::Dark, &theme),
        Item::choice(Msg::ItemSystemTheme, Theme::System, &theme),
        Item::choice(Msg::ItemContrast, Theme::Contrast, &theme),
    ]
}

fn motion_items(motion: Res<Motion>) -> Vec<Item> {
    vec![
        Item::choice(Msg::ItemMotionByTheme, Motion::ByTheme, &motion).new_group(),
        Item::choice(Msg::ItemMotionFull, Motion::Full, &motion),
        Item::choice(Msg::ItemMotionReduced, Motion::Reduced, &motion),
    ]
}

fn sound_items(volume: Res<Volume>) -> Vec<Item> {
    let volumes = [(Msg::ItemSoundOff, 0), (Msg::ItemQuiet, 25), (Msg::ItemMedium, 50), (Msg::ItemLoud, 100)];
    volumes.map(|(label, percent)| Item::choice(label, Volume(percent), &volume)).into()
}

fn language_items(chosen: Res<ChosenLanguage>) -> Vec<Item> {
    let named = named_languages()
        .map(|(language, name)| Item::choice(name, ChosenLanguage(Some(language.tag.into())), &chosen));
    [Item::choice(Msg::ItemLanguageSystem, ChosenLanguage(None), &chosen)].into_iter().chain(named).collect()
}
