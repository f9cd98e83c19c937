//! What the menus hold, apart from the options.

use bevy::prelude::*;
use minefield::{Grade, Millis, Phase, Size};

use super::{
    command::{Command, Context, Dialog, Menu},
    custom,
    item::{Item, Shortcut},
};
use crate::{
    actions::{Action, Aid, Export, Share},
    board::{Deal, RegionMove},
    keymap::Usage,
    launch::Host,
    records::Mode,
    texts::{Msg, Phrase},
};

/// A title in the menu bar. Alt and its letter open it in every language.
pub(super) struct Title {
    pub menu: Menu,
    pub name: Msg,
    pub letter: char,
}

pub(super) const BAR: [Title; 4] = [
    Title { menu: Menu::Game, name: Msg::MenuGame, letter: 'g' },
    Title { menu: Menu::Options, name: Msg::MenuOptions, letter: 'o' },
    Title { menu: Menu::Coach, name: Msg::MenuCoach, letter: 'c' },
    Title { menu: Menu::Help, name: Msg::MenuHelp, letter: 'h' },
];

const PACES: [(Msg, Millis); 4] =
    [(Msg::ItemExplaining, 4000), (Msg::ItemSlow, 800), (Msg::ItemFast, 200), (Msg::ItemFastest, 0)];

impl Context<'_> {
    pub(super) fn items(&self, menu: Menu) -> Vec<Item> {
        let keys = |shortcut: &Shortcut| match *shortcut {
            Shortcut::Bound(usage) => self.key_for(usage).map(|key| self.texts.say(key)),
            Shortcut::Control(letter) => {
                let modifier = if cfg!(target_os = "macos") { Msg::KeyWithCommand } else { Msg::KeyWithControl };
                Some(self.texts.say(modifier.phrase().text("key", letter.to_uppercase())))
            }
            Shortcut::F1 => Some("F1".into()),
        };
        let labelled = |item: Item| Item { shortcut: item.shortcuts.iter().find_map(keys).unwrap_or_default(), ..item };
        self.bare_items(menu).into_iter().map(labelled).collect()
    }

    fn bare_items(&self, menu: Menu) -> Vec<Item> {
        match menu {
            Menu::Game => self.game_items(),
            Menu::Options => self.option_items(),
            Menu::Help => vec![
                self.item(Msg::ItemHowToPlay, Command::Show(Dialog::HowToPlay)).shortcut(Shortcut::F1),
                self.item(Msg::ItemKeys, Command::Show(Dialog::Keys(default()))).key(Usage::Keys),
                self.item(Msg::ItemAbout, Command::Show(Dialog::About)).new_group(),
            ],
            Menu::Coach => self.coach_items(),
            Menu::NoGuess => {
                let mode =
                    |name, mode| self.action(name, Action::ChooseMode(mode)).ticked(self.session.next.mode == mode);
                vec![
                    mode(Msg::ItemGuessing, Mode::Ordinary),
                    mode(Msg::ItemAnyGrade, Mode::NoGuess(None)).new_group(),
                    mode(Msg::ItemSingle, Mode::NoGuess(Some(Grade::Single))),
                    mode(Msg::ItemPair, Mode::NoGuess(Some(Grade::Pair))),
                    mode(Msg::ItemDeep, Mode::NoGuess(Some(Grade::Deep))),
                ]
            }
            Menu::Files => self.file_items(),
            Menu::Share => self.share_items(),
            Menu::Autoplay => {
                let pace = |(name, pace)| {
                    self.action(name, Action::Aid(Aid::Autoplay(pace))).ticked(self.aids.pace == Some(pace))
                };
                let stop = self.action(Msg::ItemStop, Action::Dismiss).only_if(self.aids.pace.is_some()).new_group();
                PACES.into_iter().map(pace).chain([stop]).collect()
            }
            Menu::Region(region) => {
                let act = |name, wanted| self.action(name, Action::Aid(Aid::Region(region, wanted)));
                vec![
                    act(Msg::ItemRegionChord, RegionMove::Chord),
                    act(Msg::ItemRegionFlag, RegionMove::Flag),
                    act(Msg::ItemRegionClear, RegionMove::Clear),
                ]
            }
            Menu::NumberClick => self.number_click_items(),
            Menu::Controls => self.control_items(),
            Menu::Size => self.size_items(),
            Menu::Theme => self.theme_items(),
            Menu::Sound => self.sound_items(),
            Menu::Language => self.language_items(),
        }
    }

    fn game_items(&self) -> Vec<Item> {
        let game = &self.session.game;
        let levels = [self.settings.beginner(), Size::INTERMEDIATE, Size::EXPERT];
        let current = self.session.next.size;
        let is_daily = matches!(self.session.deal, Deal::Daily(_));
        let level = |name, size| self.action(name, Action::ChooseLevel(size)).ticked(current == size && !is_daily);
        let is_desktop = self.screen.host == Host::Desktop;
        let mut items = vec![
            self.action(Msg::ItemNew, Action::NewGame).key(Usage::NewGame),
            level(Msg::ItemBeginner, levels[0]).key(Usage::Beginner).new_group(),
            level(Msg::ItemIntermediate, levels[1]).key(Usage::Intermediate),
            level(Msg::ItemExpert, levels[2]).key(Usage::Expert),
            self.item(Msg::ItemCustom, Command::Show(custom::dialog(current))).ticked(!levels.contains(&current)),
            self.item(Msg::ItemNoGuess, Command::Submenu(Menu::NoGuess))
                .ticked(self.session.next.mode != Mode::Ordinary)
                .new_group(),
            self.action(Msg::ItemDaily, Action::Daily).ticked(is_daily),
            self.item(Msg::ItemShare, Command::Submenu(Menu::Share)),
            self.item(Msg::ItemFiles, Command::Submenu(Menu::Files)),
            self.action(Msg::ItemPause, Action::TogglePause)
                .key(Usage::Pause)
                .ticked(game.is_paused())
                .only_if(game.phase() == Phase::Playing && self.session.watched.is_none())
                .new_group(),
            self.item(Msg::ItemStatistics, Command::Show(Dialog::Statistics)).only_if(game.phase().is_over()),
            self.item(Msg::ItemHistory, Command::Show(Dialog::History(default()))),
            self.item(Msg::ItemBestTimes, Command::Show(Dialog::BestTimes(self.page()))),
        ];
        items.extend(is_desktop.then(|| self.action(Msg::ItemExit, Action::Exit).new_group()));
        items
    }

    fn coach_items(&self) -> Vec<Item> {
        let game = &self.session.game;
        let is_own = self.session.watched.is_none();
        let is_live = is_own && matches!(game.phase(), Phase::Ready | Phase::Playing) && !game.is_paused();
        let aid = |name, aid| self.action(name, Action::Aid(aid));
        vec![
            aid(Msg::ItemHint, Aid::Hint).key(Usage::Hint).only_if(is_live),
            aid(Msg::ItemOdds, Aid::ToggleOdds).key(Usage::Odds).ticked(self.aids.odds).only_if(is_live),
            self.item(Msg::ItemAutoplay, Command::Submenu(Menu::Autoplay))
                .ticked(self.aids.pace.is_some())
                .only_if(is_live),
            aid(Msg::ItemUndo, Aid::Undo)
                .key(Usage::Undo)
                .shortcut(Shortcut::Control('z'))
                .only_if(is_own && game.can_undo())
                .new_group(),
            aid(Msg::ItemRetry, Aid::Retry).key(Usage::Retry).only_if(self.session.board.is_some()),
            self.action(Msg::ItemWatchThisGame, Action::WatchThisGame)
                .key(Usage::Review)
                .only_if(self.session.result.is_some()),
            self.switch(Msg::ItemExplainLosses, |new| &mut new.explain_losses).new_group(),
            self.switch(Msg::ItemShowStatistics, |new| &mut new.show_statistics),
        ]
    }

    fn share_items(&self) -> Vec<Item> {
        let share = |name, share| self.action(name, Action::Share(share));
        let has_mines = self.session.board.is_some();
        let link =
            (self.screen.host != Host::Desktop).then(|| share(Msg::ItemCopyLink, Share::Link).only_if(has_mines));
        let others = [
            share(Msg::ItemCopyCode, Share::Code).only_if(has_mines),
            share(Msg::ItemCopyPosition, Share::Position).only_if(!self.session.game.is_paused()),
            share(Msg::ItemPaste, Share::Paste).shortcut(Shortcut::Control('v')).new_group(),
        ];
        link.into_iter().chain(others).collect()
    }

    fn file_items(&self) -> Vec<Item> {
        let has_replay = self.session.result.is_some() || self.session.watched.is_some();
        let export = |name, export| self.action(name, Action::Export(export)).only_if(has_replay);
        vec![
            self.action(Msg::ItemOpen, Action::ChooseFile),
            export(Msg::ItemSaveEvf, Export::Evf).new_group(),
            export(Msg::ItemSaveRawvf, Export::Rawvf),
            export(Msg::ItemSaveBoard, Export::Board),
            self.action(Msg::ItemExportHistory, Action::ExportHistory).new_group(),
            self.action(Msg::ItemBackUp, Action::BackUp),
            self.action(Msg::ItemRestore, Action::ChooseFile),
        ]
    }

    pub(super) fn item(&self, name: impl Into<Phrase>, command: Command) -> Item {
        Item::new(self.texts.say(name), command)
    }

    pub(super) fn action(&self, name: Msg, action: Action) -> Item {
        self.item(name, self.command(action))
    }
}
