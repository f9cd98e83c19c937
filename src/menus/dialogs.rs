//! The form of each dialog.

use super::{
    best_times,
    command::{Command, Context, Dialog},
    custom,
    form::{Block, Control, Field, Form, TableCell, TableRow},
    history, keys,
    style::Style,
};
use crate::{
    actions::Action,
    keymap::Usage,
    settings::Settings,
    statistics::Figure,
    texts::{Msg, Phrase},
};

const TOUCHES: [[Msg; 2]; 5] = [
    [Msg::HelpOpen, Msg::HelpTapOpenHow],
    [Msg::HelpFlag, Msg::HelpTapFlagHow],
    [Msg::HelpChord, Msg::HelpTapChordHow],
    [Msg::HelpView, Msg::HelpViewHow],
    [Msg::HelpNew, Msg::HelpTapNewHow],
];

impl Context<'_> {
    pub(super) fn form(&self, dialog: &Dialog, style: Style) -> Form {
        let okay = [(Msg::ButtonOk, Command::Close)];
        match dialog {
            Dialog::Custom(fields) => custom::form(self, fields, style),
            Dialog::BestTimes(page) => best_times::form(self, *page),
            Dialog::ConfirmReset(page) => best_times::reset_form(self, *page),
            Dialog::ConfirmPractice(aid) => {
                Form::new(self, Msg::PracticeTitle).text(self, Msg::PracticeWarning).buttons(
                    self,
                    [(Msg::ButtonContinue, Command::Do(Action::Aid(*aid))), (Msg::ButtonCancel, Command::Close)],
                )
            }
            Dialog::History(page) => history::form(self, *page),
            Dialog::Name(name) => {
                let mut form = Form::new(self, Msg::NameTitle);
                let field =
                    Field { label: self.texts.say(Msg::NameLabel), control: form.add(Control::Field(name.clone())) };
                form.blocks.push(Block::Fields(vec![field]));
                let renamed = Settings { name: name.trim().parse().unwrap_or_default(), ..*self.settings };
                form.buttons(
                    self,
                    [(Msg::ButtonOk, Command::Do(Action::Apply(renamed))), (Msg::ButtonCancel, Command::Close)],
                )
            }
            Dialog::Statistics => self.statistics().buttons(self, okay),
            Dialog::HowToPlay => self.how_to_play(style),
            Dialog::Keys(page) => keys::form(self, page),
            Dialog::About => Form::new(self, Msg::AboutTitle)
                .text(self, Msg::AboutVersion.phrase().text("version", env!("CARGO_PKG_VERSION")))
                .text(self, Msg::AboutLicence)
                .text(self, Msg::AboutCredits)
                .buttons(self, okay),
            Dialog::Notice(phrase) => Form::new(self, Msg::Title).text(self, phrase.clone()).buttons(self, okay),
        }
    }

    fn statistics(&self) -> Form {
        let row = |figure: &Figure| TableRow {
            cells: vec![
                TableCell::Heading(self.texts.say(figure.name)),
                TableCell::Figure(self.texts.say(figure.value.clone())),
                TableCell::Words(self.texts.say(figure.meaning)),
            ],
            stands_out: false,
        };
        let mut form = Form { is_wide: true, ..Form::new(self, Msg::FiguresTitle) };
        form.blocks.push(Block::Table(self.figures.all.iter().map(row).collect()));
        form
    }

    fn how_to_play(&self, style: Style) -> Form {
        let mut form = Form::new(self, Msg::HelpTitle).text(self, Msg::HelpGoal);
        let okay = (Msg::ButtonOk, Command::Close);
        if style.is_for_finger {
            form.blocks.push(self.two_columns(TOUCHES.map(|row| row.map(Phrase::from))));
            return form.buttons(self, [okay]);
        }
        let with_key = |how: Msg, usage| how.phrase().nested("key", self.key_for(usage).unwrap_or(Msg::KeyNone.into()));
        let (open, flag) =
            if self.settings.swap_buttons { (Msg::HelpRight, Msg::HelpLeft) } else { (Msg::HelpLeft, Msg::HelpRight) };
        form.blocks.push(self.two_columns([
            [Msg::HelpOpen.into(), Msg::HelpOpenHow.phrase().nested("button", open)],
            [Msg::HelpFlag.into(), Msg::HelpFlagHow.phrase().nested("button", flag)],
            [Msg::HelpChord.into(), Msg::HelpChordHow.into()],
            [Msg::HelpHint.into(), with_key(Msg::HelpHintHow, Usage::Hint)],
            [Msg::HelpNew.into(), with_key(Msg::HelpNewHow, Usage::NewGame)],
            [Msg::KeysTitle.into(), Msg::HelpKeysHow.into()],
        ]));
        form.buttons(self, [okay, (Msg::ButtonKeys, Command::Show(Dialog::Keys(Default::default())))])
    }

    /// A heading and its words in each row.
    pub(super) fn two_columns(&self, rows: impl IntoIterator<Item = [Phrase; 2]>) -> Block {
        let row = |[what, how]: [Phrase; 2]| TableRow {
            cells: vec![TableCell::Heading(self.texts.say(what)), TableCell::Words(self.texts.say(how))],
            stands_out: false,
        };
        Block::Table(rows.into_iter().map(row).collect())
    }
}
