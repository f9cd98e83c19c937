//! A private X server with a window manager, and the game in it.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use bevy::math::UVec2;
use tempfile::TempDir;

use crate::screenshot::{BoardPlace, Picture};

const PATIENCE: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Ends with the test, whether that passes or not.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn spawn(command: &mut Command) -> Process {
    Process(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it")))
}

fn within<T>(timeout: Duration, mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + timeout;
    while Instant::now() < deadline {
        if let Some(found) = attempt() {
            return Some(found);
        }
        thread::sleep(POLL_INTERVAL);
    }
    None
}

#[track_caller]
pub fn eventually<T>(what: &str, attempt: impl FnMut() -> Option<T>) -> T {
    let Some(found) = within(PATIENCE, attempt) else { panic!("gave up waiting for {what}") };
    found
}

pub struct Desktop {
    display: String,
    pub home: TempDir,
    processes: Vec<Process>,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen("1600x1200x24")
    }

    pub fn with_screen(screen: &str) -> Self {
        let arguments = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", screen];
        let mut server = spawn(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let mut desktop =
            Self { display: format!(":{}", number.trim()), home: TempDir::new().unwrap(), processes: vec![server] };
        let ready = desktop.home.path().join("ready");
        let manager = spawn(
            desktop.command("openbox").args(["--startup", "touch ready"]).stdout(Stdio::null()).stderr(Stdio::null()),
        );
        desktop.processes.insert(0, manager);
        eventually("the window manager", || ready.exists().then_some(()));
        desktop
    }

    /// It runs in an empty folder, far from the assets.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.home.path()).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        command.env("DISPLAY", &self.display).env("HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        command
    }

    pub fn game(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_minesweeper"));
        command.args(arguments).env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// Returns once the board shows, which takes no input.
    pub fn start(&self, game: &mut Command) -> GameWindow<'_> {
        let window = self.start_on(game, BoardPlace { corner: UVec2::ZERO, zoom: 1 });
        GameWindow { board: window.see("the board", |picture| picture.find_board()), ..window }
    }

    /// For a start that does not show a covered board.
    pub fn start_on(&self, game: &mut Command, board: BoardPlace) -> GameWindow<'_> {
        let process = spawn(game);
        let mut window = GameWindow { desktop: self, process, id: String::new(), board };
        eventually("the window", || window.find_again().then_some(()));
        window
    }

    /// For a game whose window X does not know. The whole screen stands for it.
    #[allow(dead_code, reason = "only the tests under Wine need it")]
    pub fn start_in_virtual_desktop(&self, game: &mut Command) -> GameWindow<'_> {
        let (id, board) = (self.xdotool("search --maxdepth 0 --name .*"), BoardPlace { corner: UVec2::ZERO, zoom: 1 });
        let window = GameWindow { desktop: self, process: spawn(game), id, board };
        GameWindow { board: window.see("the board", |picture| picture.find_board()), ..window }
    }

    pub fn clipboard(&self) -> String {
        let output = self
            .command("xclip")
            .args(["-o", "-selection", "clipboard"])
            .output()
            .expect("scripts/test installs xclip");
        String::from_utf8(output.stdout).unwrap()
    }

    fn xdotool(&self, words: &str) -> String {
        let output = self.command("xdotool").args(words.split(' ')).output().expect("scripts/test installs xdotool");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    fn screenshot(&self, id: &str) -> Option<Picture> {
        let arguments = ["-silent", "-window", id, "-type", "TrueColor", "bmp3:-"];
        // If the window has just gone, `import` waits for a click on another.
        let output = self
            .command("timeout")
            .args(["20", "import"])
            .args(arguments)
            .output()
            .expect("scripts/test installs ImageMagick");
        output.status.success().then(|| Picture::decode(&output.stdout))
    }
}

pub struct GameWindow<'a> {
    desktop: &'a Desktop,
    process: Process,
    id: String,
    pub board: BoardPlace,
}

impl GameWindow<'_> {
    /// `WINDOW` stands for this one.
    pub fn xdotool(&self, words: &str) {
        self.desktop.xdotool(&words.replace("WINDOW", &self.id));
    }

    pub fn process_id(&self) -> u32 {
        self.process.0.id()
    }

    /// Like [`Self::see`], for a game that may replace its window meanwhile.
    #[track_caller]
    pub fn see_in_any_window<T>(&mut self, what: &str, look: impl Fn(Picture) -> Option<T>) -> T {
        eventually(what, || self.find_again().then(|| look(self.desktop.screenshot(&self.id)?))?)
    }

    /// Looks for the window that the process has now, and returns whether there is one.
    fn find_again(&mut self) -> bool {
        self.id = self.desktop.xdotool(&format!("search --onlyvisible --pid {}", self.process_id()));
        !self.id.is_empty()
    }

    pub fn title(&self) -> String {
        self.desktop.xdotool(&format!("getwindowname {}", self.id))
    }

    /// Where the window is on the screen, as `xdotool` words it.
    pub fn position(&self) -> String {
        self.desktop.xdotool(&format!("getwindowgeometry {}", self.id)).lines().nth(1).unwrap().to_owned()
    }

    /// Waits for the card of a result, which the window has to grow for.
    #[track_caller]
    pub fn see_result(&self, face: &str) -> Picture {
        self.see_face(face);
        self.see("the result", |picture| picture.has_card().then_some(picture))
    }

    pub fn at_pixel(&self, pixel: UVec2, words: &str) {
        self.xdotool(&format!("mousemove --window WINDOW {} {} {words}", pixel.x, pixel.y));
    }

    pub fn at_cell(&self, column: u32, row: u32, words: &str) {
        self.at_pixel(self.board.cell(column, row) + 8 * self.board.zoom, words);
    }

    #[track_caller]
    pub fn see<T>(&self, what: &str, look: impl Fn(Picture) -> Option<T>) -> T {
        eventually(what, || look(self.desktop.screenshot(&self.id)?))
    }

    /// Waits for a picture that fits, and that is the same at the next look.
    #[track_caller]
    pub fn see_at_rest(&self, what: &str, fits: impl Fn(&Picture) -> bool) -> Picture {
        let mut last = None;
        eventually(what, || {
            let picture = self.desktop.screenshot(&self.id).filter(&fits);
            std::mem::replace(&mut last, picture).filter(|before| Some(before) == last.as_ref())
        })
    }

    /// Sends input to a window in which nothing moves, and waits until it shows something else.
    #[track_caller]
    pub fn see_change_after(&self, words: &str) {
        let before = self.see_at_rest("a still window", |_| true);
        self.xdotool(words);
        self.see_at_rest(words, |picture| *picture != before);
    }

    /// The rows from the top must start like this.
    #[track_caller]
    pub fn see_tiles(&self, tiles: &str) {
        self.see(tiles, |picture| picture.tiles(self.board).starts_with(tiles).then_some(()));
    }

    /// Returns the picture that has it.
    #[track_caller]
    pub fn see_face(&self, face: &str) -> Picture {
        self.see(face, |picture| picture.find(&format!("header/face-{face}"), self.board.zoom).map(|_| picture))
    }

    /// Closes the window as its close button does.
    pub fn close(self) {
        self.close_by("key alt+F4");
    }

    pub fn close_by(mut self, keys: &str) {
        // Openbox may miss the first key of a session, while it reloads the keyboard's map.
        let status = eventually("the exit", || {
            self.xdotool(keys);
            within(PATIENCE / 20, || self.process.0.try_wait().unwrap())
        });
        assert!(status.success(), "{status}");
    }
}
