//! What the menus hold.

use bevy::prelude::*;
use minefield::{FirstClick, NumberClick, Phase, Size};

use super::{
    command::{Command, Context, Dialog, Menu},
    custom,
};
use crate::{
    actions::Action,
    launch::Host,
    settings::Settings,
    texts::{Language, Msg, Phrase},
};

/// A title in the menu bar. Alt and its letter open it in every language.
pub(super) struct Title {
    pub menu: Menu,
    pub name: Msg,
    pub letter: char,
}

pub(super) const BAR: [Title; 3] = [
    Title { menu: Menu::Game, name: Msg::MenuGame, letter: 'g' },
    Title { menu: Menu::Options, name: Msg::MenuOptions, letter: 'o' },
    Title { menu: Menu::Help, name: Msg::MenuHelp, letter: 'h' },
];

/// A key that runs an item while no menu is open.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shortcut {
    Function(KeyCode),
    Character(char),
}

#[derive(Clone, PartialEq)]
pub(super) struct Item {
    /// `&` stands before the letter that chooses it.
    pub label: String,
    /// Absent while the item does not apply.
    pub command: Option<Command>,
    /// The first is the one shown.
    pub shortcuts: Vec<Shortcut>,
    pub is_ticked: bool,
    pub starts_group: bool,
}

impl Item {
    pub(super) fn letter(&self) -> Option<char> {
        self.label.split_once('&')?.1.chars().next().map(|letter| letter.to_ascii_lowercase())
    }

    fn function_key(mut self, key: KeyCode) -> Self {
        self.shortcuts.push(Shortcut::Function(key));
        self
    }

    fn key(mut self, character: char) -> Self {
        self.shortcuts.push(Shortcut::Character(character));
        self
    }

    fn ticked(self, is_ticked: bool) -> Self {
        Self { is_ticked, ..self }
    }

    fn only_if(self, applies: bool) -> Self {
        Self { command: self.command.filter(|_| applies), ..self }
    }

    fn new_group(self) -> Self {
        Self { starts_group: true, ..self }
    }
}

impl Context<'_> {
    pub(super) fn items(&self, menu: Menu) -> Vec<Item> {
        match menu {
            Menu::Game => self.game_items(),
            Menu::Options => self.option_items(),
            Menu::Help => vec![
                self.item(Msg::ItemHowToPlay, Command::Show(Dialog::HowToPlay)).function_key(KeyCode::F1),
                self.item(Msg::ItemAbout, Command::Show(Dialog::About)).new_group(),
            ],
            Menu::NumberClick => vec![
                self.choice(Msg::ItemClickChords, |new| new.rules.number_click = NumberClick::Single),
                self.choice(Msg::ItemDoubleClickChords, |new| new.rules.number_click = NumberClick::Double),
                self.choice(Msg::ItemNeverChords, |new| new.rules.number_click = NumberClick::Never),
            ],
            Menu::LongPress => {
                let name = |time| Msg::ItemLongPressTime.phrase().text("time", time);
                Settings::LONG_PRESSES.map(|time| self.choice(name(time), |new| new.long_press = time)).into()
            }
            Menu::Zoom => {
                let automatic = self.choice(Msg::ItemZoomAutomatic, |new| new.zoom = None);
                let fixed =
                    |zoom| self.choice(Msg::ItemZoomFixed.phrase().number("zoom", zoom), |new| new.zoom = Some(zoom));
                [automatic].into_iter().chain((1..=Settings::MAX_ZOOM).map(fixed)).collect()
            }
            Menu::Language => vec![
                self.choice(Msg::ItemLanguageSystem, |new| new.language = None),
                self.choice(Msg::ItemEnglish, |new| new.language = Some(Language::English)),
                self.choice(Msg::ItemChinese, |new| new.language = Some(Language::Chinese)),
            ],
        }
    }

    fn game_items(&self) -> Vec<Item> {
        let game = &self.session.game;
        let levels = [self.settings.beginner(), Size::INTERMEDIATE, Size::EXPERT];
        let current = self.session.next_size;
        let level = |name, size| self.item(name, Command::Do(Action::ChooseLevel(size))).ticked(current == size);
        let beginner = level(Msg::ItemBeginner, levels[0]);
        let is_desktop = self.screen.host == Host::Desktop;
        // In a browser F5 reloads the page.
        let beginner = if is_desktop { beginner.function_key(KeyCode::F5) } else { beginner };
        let mut items = vec![
            self.item(Msg::ItemNew, Command::Do(Action::NewGame)).function_key(KeyCode::F2).key('n'),
            beginner.key('1').new_group(),
            level(Msg::ItemIntermediate, levels[1]).function_key(KeyCode::F6).key('2'),
            level(Msg::ItemExpert, levels[2]).function_key(KeyCode::F7).key('3'),
            self.item(Msg::ItemCustom, Command::Show(custom::dialog(current))).ticked(!levels.contains(&current)),
            self.item(Msg::ItemPause, Command::Do(Action::TogglePause))
                .key('p')
                .ticked(game.is_paused())
                .only_if(game.phase() == Phase::Playing)
                .new_group(),
            self.item(Msg::ItemBestTimes, Command::Show(Dialog::BestTimes(self.kind()))),
        ];
        items.extend(is_desktop.then(|| self.item(Msg::ItemExit, Command::Do(Action::Exit)).new_group()));
        items
    }

    fn option_items(&self) -> Vec<Item> {
        let settings = *self.settings;
        let opens_area = settings.rules.first_click == FirstClick::Opening;
        let other_first_click = if opens_area { FirstClick::Safe } else { FirstClick::Opening };
        vec![
            self.choice(Msg::ItemOpensArea, |new| new.rules.first_click = other_first_click).ticked(opens_area),
            self.switch(Msg::ItemQuestionMarks, |new| &mut new.rules.question_marks),
            self.switch(Msg::ItemHoldToQuestion, |new| &mut new.hold_to_question),
            self.item(Msg::ItemNumberClick, Command::Submenu(Menu::NumberClick)),
            self.switch(Msg::ItemLooseChords, |new| &mut new.rules.loose_chords),
            self.switch(Msg::ItemNegativeCounter, |new| &mut new.negative_counter),
            self.switch(Msg::ItemSmallBeginner, |new| &mut new.small_beginner),
            self.choice(Msg::ItemRanked, |new| *new = new.toggle_ranked()).ticked(settings.is_ranked()).new_group(),
            self.flag_switch().new_group(),
            self.item(Msg::ItemLongPress, Command::Submenu(Menu::LongPress)),
            self.item(Msg::ItemZoom, Command::Submenu(Menu::Zoom)).new_group(),
            self.item(Msg::ItemLanguage, Command::Submenu(Menu::Language)),
        ]
    }

    /// It is in the menu bar too.
    pub(super) fn flag_switch(&self) -> Item {
        self.switch(Msg::ItemFlagMode, |new| &mut new.flag_mode).key('f')
    }

    fn item(&self, name: impl Into<Phrase>, command: Command) -> Item {
        let label = self.texts.say(name);
        Item { label, command: Some(command), shortcuts: Vec::new(), is_ticked: false, starts_group: false }
    }

    /// Ticked when it would change nothing.
    fn choice(&self, name: impl Into<Phrase>, change: impl FnOnce(&mut Settings)) -> Item {
        let mut changed = *self.settings;
        change(&mut changed);
        self.item(name, Command::Do(Action::Apply(changed))).ticked(changed == *self.settings)
    }

    fn switch(&self, name: Msg, field: fn(&mut Settings) -> &mut bool) -> Item {
        let is_on = *field(&mut self.settings.clone());
        self.choice(name, |new| *field(new) = !is_on).ticked(is_on)
    }
}
