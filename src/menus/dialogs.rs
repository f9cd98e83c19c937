//! The form of each dialog.

use super::{
    best_times,
    command::{Command, Context, Dialog},
    custom,
    form::{Block, Control, Field, Form, TableCell, TableRow},
    history,
    style::Metrics,
};
use crate::{actions::Action, settings::Settings, statistics::Figure, texts::Msg};

const CONTROLS: [[Msg; 2]; 7] = [
    [Msg::HelpOpen, Msg::HelpOpenHow],
    [Msg::HelpFlag, Msg::HelpFlagHow],
    [Msg::HelpChord, Msg::HelpChordHow],
    [Msg::HelpHint, Msg::HelpHintHow],
    [Msg::HelpNew, Msg::HelpNewHow],
    [Msg::HelpLevel, Msg::HelpLevelHow],
    [Msg::HelpPause, Msg::HelpPauseHow],
];

const TOUCHES: [[Msg; 2]; 5] = [
    [Msg::HelpOpen, Msg::HelpTapOpenHow],
    [Msg::HelpFlag, Msg::HelpTapFlagHow],
    [Msg::HelpChord, Msg::HelpTapChordHow],
    [Msg::HelpView, Msg::HelpViewHow],
    [Msg::HelpNew, Msg::HelpTapNewHow],
];

impl Context<'_> {
    pub(super) fn form(&self, dialog: &Dialog, metrics: Metrics) -> Form {
        let okay = [(Msg::ButtonOk, Command::Close)];
        match dialog {
            Dialog::Custom(fields) => custom::form(self, fields, metrics),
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
            Dialog::HowToPlay => {
                self.how_to_play(if metrics.is_for_finger { &TOUCHES } else { &CONTROLS }).buttons(self, okay)
            }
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

    fn how_to_play(&self, controls: &[[Msg; 2]]) -> Form {
        let row = |&[what, how]: &[Msg; 2]| TableRow {
            cells: vec![TableCell::Heading(self.texts.say(what)), TableCell::Words(self.texts.say(how))],
            stands_out: false,
        };
        let mut form = Form::new(self, Msg::HelpTitle).text(self, Msg::HelpGoal);
        form.blocks.push(Block::Table(controls.iter().map(row).collect()));
        form
    }
}
