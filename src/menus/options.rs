//! What the Options menu and its submenus hold.

use bevy::prelude::*;
use minefield::{FirstClick, NumberClick};

use super::{
    command::{Command, Context, Dialog, Menu},
    item::Item,
};
use crate::{
    actions::{Action, Zoom},
    keymap::Usage,
    launch::Host,
    settings::{Language, Motion, Settings, Theme},
    texts::{Msg, Phrase},
};

impl Context<'_> {
    pub(super) fn option_items(&self) -> Vec<Item> {
        let settings = *self.settings;
        let opens_area = settings.rules.first_click == FirstClick::Opening;
        let other_first_click = if opens_area { FirstClick::Safe } else { FirstClick::Opening };
        let ask_name = match self.screen.host {
            Host::Desktop => Command::Show(Dialog::Name(settings.name.to_string())),
            _ => Command::Do(Action::AskName),
        };
        vec![
            self.choice(Msg::ItemOpensArea, |new| new.rules.first_click = other_first_click).ticked(opens_area),
            self.switch(Msg::ItemQuestionMarks, |new| &mut new.rules.question_marks),
            self.switch(Msg::ItemHoldToQuestion, |new| &mut new.hold_to_question),
            self.item(Msg::ItemNumberClick, Command::Submenu(Menu::NumberClick)),
            self.switch(Msg::ItemLooseChords, |new| &mut new.rules.loose_chords),
            self.switch(Msg::ItemNegativeCounter, |new| &mut new.negative_counter),
            self.switch(Msg::ItemSmallBeginner, |new| &mut new.small_beginner),
            self.choice(Msg::ItemRanked, |new| *new = new.toggle_ranked()).ticked(settings.is_ranked()).new_group(),
            self.item(Msg::ItemZoom, Command::Submenu(Menu::Size)).new_group(),
            self.item(Msg::ItemTheme, Command::Submenu(Menu::Theme)),
            self.item(Msg::ItemSound, Command::Submenu(Menu::Sound)),
            self.item(Msg::ItemControls, Command::Submenu(Menu::Controls)),
            self.item(Msg::ItemLanguage, Command::Submenu(Menu::Language)),
            self.item(Msg::ItemName, ask_name),
        ]
    }

    pub(super) fn number_click_items(&self) -> Vec<Item> {
        vec![
            self.choice(Msg::ItemClickChords, |new| new.rules.number_click = NumberClick::Single),
            self.choice(Msg::ItemDoubleClickChords, |new| new.rules.number_click = NumberClick::Double),
            self.choice(Msg::ItemNeverChords, |new| new.rules.number_click = NumberClick::Never),
        ]
    }

    pub(super) fn control_items(&self) -> Vec<Item> {
        let name = |time| Msg::ItemLongPressTime.phrase().text("time", time);
        let mut presses = Settings::LONG_PRESSES.map(|time| self.choice(name(time), |new| new.long_press = time));
        presses[0].starts_group = true;
        let others = [
            self.item(Msg::ItemKeys, Command::Show(Dialog::Keys(default()))),
            self.switch(Msg::ItemSwapButtons, |new| &mut new.swap_buttons),
            self.flag_switch(),
        ];
        others.into_iter().chain(presses).collect()
    }

    /// It is in the menu bar too.
    pub(super) fn flag_switch(&self) -> Item {
        self.switch(Msg::ItemFlagMode, |new| &mut new.flag_mode).key(Usage::Swap)
    }

    pub(super) fn size_items(&self) -> Vec<Item> {
        let automatic = self.choice(Msg::ItemZoomAutomatic, |new| new.zoom = None);
        let fixed = |zoom| self.choice(Msg::ItemZoomFixed.phrase().number("zoom", zoom), |new| new.zoom = Some(zoom));
        let view = [
            self.action(Msg::ItemZoomIn, Action::Zoom(Zoom::In)).key(Usage::ZoomIn).new_group(),
            self.action(Msg::ItemZoomOut, Action::Zoom(Zoom::Out)).key(Usage::ZoomOut),
            self.action(Msg::ItemFit, Action::Zoom(Zoom::ToggleFit)).key(Usage::Fit),
            self.action(Msg::ItemFullScreen, Action::ToggleFullScreen).key(Usage::FullScreen),
        ];
        [automatic].into_iter().chain((1..=Settings::MAX_ZOOM).map(fixed)).chain(view).collect()
    }

    pub(super) fn theme_items(&self) -> Vec<Item> {
        let theme = |name, theme| self.choice(name, |new| new.theme = theme);
        let motion = |name, motion| self.choice(name, |new| new.motion = motion);
        let is_skinned = self.skin.is_some() && self.settings.theme == Theme::Skin;
        let mut items = vec![
            theme(Msg::ItemClassic, Theme::Classic).ticked(self.look.is_classic() && !is_skinned),
            theme(Msg::ItemLight, Theme::Light),
            theme(Msg::ItemDark, Theme::Dark),
            theme(Msg::ItemSystemTheme, Theme::System),
            theme(Msg::ItemContrast, Theme::Contrast),
        ];
        items.extend(self.skin.as_ref().map(|_| theme(Msg::ItemSkin, Theme::Skin)));
        items.extend((self.screen.host == Host::Desktop).then(|| self.action(Msg::ItemLoadSkin, Action::ChooseSkin)));
        items.extend([
            motion(Msg::ItemMotionByTheme, Motion::ByTheme).new_group(),
            motion(Msg::ItemMotionFull, Motion::Full),
            motion(Msg::ItemMotionReduced, Motion::Reduced),
        ]);
        items
    }

    pub(super) fn sound_items(&self) -> Vec<Item> {
        let volumes = [(Msg::ItemSoundOff, 0), (Msg::ItemQuiet, 25), (Msg::ItemMedium, 50), (Msg::ItemLoud, 100)];
        volumes.map(|(name, volume)| self.choice(name, |new| new.volume = volume)).into()
    }

    pub(super) fn language_items(&self) -> Vec<Item> {
        vec![
            self.choice(Msg::ItemLanguageSystem, |new| new.language = None),
            self.choice(Msg::ItemEnglish, |new| new.language = Some(Language::English)),
            self.choice(Msg::ItemChinese, |new| new.language = Some(Language::Chinese)),
        ]
    }

    /// Ticked when it would change nothing.
    fn choice(&self, name: impl Into<Phrase>, change: impl FnOnce(&mut Settings)) -> Item {
        let mut changed = *self.settings;
        change(&mut changed);
        self.item(name, Command::Do(Action::Apply(changed))).ticked(changed == *self.settings)
    }

    pub(super) fn switch(&self, name: Msg, field: fn(&mut Settings) -> &mut bool) -> Item {
        let is_on = *field(&mut self.settings.clone());
        self.choice(name, |new| *field(new) = !is_on).ticked(is_on)
    }
}
