//! What the menus hold.

use bevy::prelude::*;
use minefield::{FirstClick, Grade, Millis, NumberClick, Phase, Size};

use super::{
    command::{Command, Context, Dialog, Menu},
    custom,
    item::Item,
};
use crate::{
    actions::{Action, Aid, Export, Share},
    board::Deal,
    launch::Host,
    records::Mode,
    settings::Settings,
    texts::{Language, Msg, Phrase},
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
        match menu {
            Menu::Game => self.game_items(),
            Menu::Options => self.option_items(),
            Menu::Help => vec![
                self.item(Msg::ItemHowToPlay, Command::Show(Dialog::HowToPlay)).function_key(KeyCode::F1),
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
        let current = self.session.next.size;
        let is_daily = matches!(self.session.deal, Deal::Daily(_));
        let level = |name, size| self.action(name, Action::ChooseLevel(size)).ticked(current == size && !is_daily);
        let beginner = level(Msg::ItemBeginner, levels[0]);
        let is_desktop = self.screen.host == Host::Desktop;
        // In a browser F5 reloads the page.
        let beginner = if is_desktop { beginner.function_key(KeyCode::F5) } else { beginner };
        let mut items = vec![
            self.action(Msg::ItemNew, Action::NewGame).function_key(KeyCode::F2).key('n'),
            beginner.key('1').new_group(),
            level(Msg::ItemIntermediate, levels[1]).function_key(KeyCode::F6).key('2'),
            level(Msg::ItemExpert, levels[2]).function_key(KeyCode::F7).key('3'),
            self.item(Msg::ItemCustom, Command::Show(custom::dialog(current))).ticked(!levels.contains(&current)),
            self.item(Msg::ItemNoGuess, Command::Submenu(Menu::NoGuess))
                .ticked(self.session.next.mode != Mode::Ordinary)
                .new_group(),
            self.action(Msg::ItemDaily, Action::Daily).ticked(is_daily),
            self.item(Msg::ItemShare, Command::Submenu(Menu::Share)),
            self.item(Msg::ItemFiles, Command::Submenu(Menu::Files)),
            self.action(Msg::ItemPause, Action::TogglePause)
                .key('p')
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
            aid(Msg::ItemHint, Aid::Hint).key('h').only_if(is_live),
            aid(Msg::ItemOdds, Aid::ToggleOdds).key('o').ticked(self.aids.odds).only_if(is_live),
            self.item(Msg::ItemAutoplay, Command::Submenu(Menu::Autoplay))
                .ticked(self.aids.pace.is_some())
                .only_if(is_live),
            aid(Msg::ItemUndo, Aid::Undo).key('u').control_key('z').only_if(is_own && game.can_undo()).new_group(),
            aid(Msg::ItemRetry, Aid::Retry).key('r').only_if(self.session.board.is_some()),
            self.action(Msg::ItemWatchThisGame, Action::WatchThisGame).key('v').only_if(self.session.result.is_some()),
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
            share(Msg::ItemPaste, Share::Paste).control_key('v').new_group(),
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
            self.item(
                Msg::ItemName,
                if self.screen.host == Host::Desktop {
                    Command::Show(Dialog::Name(settings.name.to_string()))
                } else {
                    Command::Do(Action::AskName)
                },
            ),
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

    fn action(&self, name: Msg, action: Action) -> Item {
        self.item(name, self.command(action))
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
