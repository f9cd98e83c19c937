//! The Files menu: opens whatever the player chooses or drops, and saves replays and boards.

#[cfg(not(target_arch = "wasm32"))]
mod dropping;
mod reading;
mod record_replays;

use bevy::prelude::*;
use minefield::{
    formats::mbf,
    replay::{self, Format, WriteError},
};

use crate::{
    app::{Action, FileOpened, Msg, PlatformRequest, Refusal, Toast},
    features::{
        backup::{back_up, restore_backup},
        history::export_history,
        import::players_dialog,
        replay::{ReplayOnScreen, Showing, show_replay},
        results::History,
    },
    locale::Texts,
    ui::{AddMenu, Item, Menu},
};
pub(crate) use reading::{FileContents, read_file};

const MENU: Menu = Menu(Msg::ItemFiles);

pub(super) fn plugin(app: &mut App) {
    app.add_menu_items(Menu::GAME, 23, || vec![Item::submenu(MENU)])
        .add_menu_items(MENU, 10, file_items)
        .add_plugins(record_replays::plugin)
        .add_observer(open_file);
    #[cfg(not(target_arch = "wasm32"))]
    app.add_observer(dropping::take_dropped).add_systems(
        PostStartup,
        |launch: Res<crate::app::Launch>, mut commands: Commands| {
            launch.file.iter().for_each(|path| commands.trigger(FileOpened::read(path)));
        },
    );
}

#[derive(Clone, Copy)]
enum Export {
    Evf,
    Rawvf,
    Board,
}

fn file_items(on_screen: ReplayOnScreen, history: Res<History>) -> Vec<Item> {
    let export = |label, export| Item::new(label, Action::run_with(export_game, export)).only_if(on_screen.exists());
    vec![
        Item::new(Msg::ItemOpen, Action::trigger(PlatformRequest::ChooseFile)),
        Item::new(Msg::ItemImportFolder, Action::trigger(PlatformRequest::ChooseFolderOfReplays)).new_group(),
        Item::new(Msg::ItemImportFiles, Action::trigger(PlatformRequest::ChooseReplays)),
        Item::new(Msg::ItemImportedPlayers, players_dialog()).only_if(history.has_imported_games()),
        export(Msg::ItemSaveEvf, Export::Evf).new_group(),
        export(Msg::ItemSaveRawvf, Export::Rawvf),
        export(Msg::ItemSaveBoard, Export::Board),
        Item::new(Msg::ItemExportHistory, Action::run(export_history)).new_group(),
        Item::new(Msg::ItemBackUp, Action::run(back_up)),
        Item::new(Msg::ItemRestore, Action::trigger(PlatformRequest::ChooseFile)),
    ]
}

fn open_file(file: On<FileOpened>, texts: Res<Texts>, mut commands: Commands) {
    match read_file(&file, texts.language) {
        Ok(FileContents::Text(text)) => text.open().perform(&mut commands),
        Ok(FileContents::Replay(replay)) => commands.run_system_cached_with(show_replay, Showing::of(replay)),
        Ok(FileContents::Backup(backup)) => commands.run_system_cached_with(restore_backup, backup),
        Err(reason) => commands.trigger(Refusal(reason)),
    }
}

fn export_game(In(export): In<Export>, on_screen: ReplayOnScreen, mut commands: Commands) {
    let Some(replay) = on_screen.get() else { return };
    let (extension, bytes) = match export {
        Export::Evf => ("evf", replay::write(Format::Evf, &replay)),
        Export::Rawvf => ("rawvf", replay::write(Format::Rawvf, &replay)),
        Export::Board => ("mbf", mbf::write(&replay.layout).ok_or(WriteError::TooBig)),
    };
    let name = format!("{}-{}ms.{extension}", replay.layout.size(), replay.statistics().time);
    match bytes {
        Ok(bytes) => commands.trigger(PlatformRequest::SaveFile { name, bytes }),
        Err(WriteError::TooBig) => _ = commands.write_message(Toast(Msg::FileTooBigToWrite.into())),
        Err(_) => _ = commands.write_message(Toast(Msg::FileTooLongToWrite.into())),
    }
}
