//! The command line, checked and resolved.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::{env, thread};

use clap::error::ErrorKind;
use clap::{ArgMatches, CommandFactory, FromArgMatches};
use mhing::{Card, ChanceOptions, Circumstances, Dialect, Error, Position, RedFives, Rules, Situation, Switches};

use crate::args::{Cli, Command, Common, Format, Goal, ReviewOptions};
use crate::review::{Output, Review};
use crate::text::Style;

pub enum Request {
    Answer(Box<Settings>, Source),
    Review(Review),
    Print(Vec<u8>),
}

pub enum Source {
    Arguments(String),
    File(PathBuf),
    StandardInput,
}

#[derive(Clone, Copy)]
pub enum Question {
    Distance { shanten: bool },
    Explain,
    Chance(ChanceOptions),
    Points(ChanceOptions),
    Score,
    Aims { within: Option<u32> },
    Claim { warn: bool },
}

pub struct Settings {
    pub question: Question,
    pub rules: Rules,
    /// The least value that counts, if one was asked for.
    pub worth: Option<u32>,
    /// Whether the user chose a preset or shapes, and so needs no other suggested.
    pub names_game: bool,
    pub dialect: Dialect,
    seen: Vec<Card>,
    /// Those of the options, if there are any.
    circumstances: Option<Circumstances>,
    pub format: Format,
    pub colour: bool,
    pub threads: usize,
}

impl Settings {
    /// The line, with what the options add to it.
    pub fn situation(&self, text: &str) -> Result<Situation, Error> {
        let defaults = self.circumstances.as_ref().unwrap_or(&Circumstances::NONE);
        self.dialect.read_with(text, defaults)?.with_seen(self.seen.iter().copied())
    }

    /// Whether no option changes what a line means.
    #[inline]
    pub fn reads_plainly(&self) -> bool {
        self.dialect == Dialect::Common && self.circumstances.is_none() && self.seen.is_empty()
    }

    /// The position of [`situation`](Settings::situation), which is quicker to read alone.
    #[inline]
    pub fn position(&self, text: &str) -> Result<Position, Error> {
        if self.reads_plainly() {
            return text.parse();
        }
        Ok(*self.situation(text)?.position())
    }
}

impl Request {
    pub fn parse(args: impl IntoIterator<Item = OsString>) -> Result<Request, clap::Error> {
        let matches = Cli::command().try_get_matches_from(args)?;
        let cli = Cli::from_arg_matches(&matches)?;
        let (question, common, format, Goal { worth }) = match cli.command {
            None => (Question::Explain, cli.common, cli.format, cli.goal),
            Some(Command::Explain { common, format, goal }) => (Question::Explain, common, format, goal),
            Some(Command::Score { common, format }) => (Question::Score, common, format, Goal::default()),
            Some(Command::Aims { common, format, within }) => {
                (Question::Aims { within }, common, format, Goal::default())
            }
            Some(Command::Claim { common, format, goal, warn }) => (Question::Claim { warn }, common, format, goal),
            Some(Command::Distance { common, shanten, goal }) => {
                (Question::Distance { shanten }, common, Format { json: false, notation: None }, goal)
            }
            Some(Command::Chance { common, format, draws, effort, exact, points }) => {
                let options =
                    ChanceOptions::default().with_draws(draws).and_then(|options| options.with_effort(effort));
                let options = options.map_err(misuse)?;
                let options = if exact { options.with_exact() } else { options };
                (
                    if points { Question::Points(options) } else { Question::Chance(options) },
                    common,
                    format,
                    Goal::default(),
                )
            }
            Some(Command::Review(options)) => return Ok(Request::Review(review(options))),
            Some(Command::Completions { shell }) => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "mhing", &mut script);
                return Ok(Request::Print(script));
            }
        };
        check_hand_words(matches.subcommand().map_or(&matches, |(_, matches)| matches), &common.hand)?;
        let rules = rules(&common).map_err(misuse)?;
        if worth.is_some() || matches!(question, Question::Score | Question::Aims { .. } | Question::Points(_)) {
            // Rules without scoring are refused once, not for each line.
            rules.worth(0).map_err(|error| misuse(format!("--rules: {error}")))?;
        }
        let settings = Settings {
            question,
            rules,
            worth,
            names_game: common.rules.is_some() || !common.shapes.is_empty(),
            dialect: common.input,
            circumstances: Some(common.circumstances.read(common.input).map_err(misuse)?)
                .filter(|said| *said != Circumstances::NONE),
            seen: seen(&common).map_err(|error| misuse(format!("--seen: {}", error.message())))?,
            format,
            colour: wants_colour(),
            threads: threads(common.threads),
        };
        let source = match common.file {
            Some(path) if path.as_os_str() != "-" => Source::File(path),
            _ if common.hand.is_empty() => Source::StandardInput,
            _ => Source::Arguments(common.hand.join(" ")),
        };
        Ok(Request::Answer(Box::new(settings), source))
    }
}

fn review(options: ReviewOptions) -> Review {
    let output = match options {
        ReviewOptions { json: true, .. } => Output::Json,
        ReviewOptions { positions: true, .. } => Output::Positions,
        _ => Output::Text,
    };
    Review {
        output,
        player: options.player.map(usize::from),
        style: Style { notation: options.notation.unwrap_or(output.default_notation()), colour: wants_colour() },
        threads: threads(options.threads),
        logs: options.logs,
    }
}

fn threads(most: Option<u16>) -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    most.map_or(cores, |most| cores.min(most.into()))
}

fn misuse(message: impl std::fmt::Display) -> clap::Error {
    clap::Error::raw(ErrorKind::InvalidValue, format!("{message}\n"))
}

fn check_hand_words(matches: &ArgMatches, words: &[String]) -> Result<(), clap::Error> {
    if let Some(command) = words.first().filter(|word| Cli::command().find_subcommand(word).is_some()) {
        return Err(misuse(format!("put the command before its options: mhing {command} ...")));
    }
    let places: Vec<usize> = matches.indices_of("hand").into_iter().flatten().collect();
    match places.windows(2).position(|two| two[1] != two[0] + 1) {
        None => Ok(()),
        Some(gap) => Err(misuse(format!(
            "{:?} is cut off from the hand by an option: keep the hand's words together, and give an option's cards \
             as one argument, as in --seen c1,c2",
            words[gap + 1]
        ))),
    }
}

fn rules(common: &Common) -> Result<Rules, String> {
    let switches = Switches {
        preset: common.rules.unwrap_or_default(),
        jokers: common.jokers,
        wild: common.wild.clone(),
        without: common.without.clone(),
        avoid: common.avoid.clone(),
        shapes: (!common.shapes.is_empty()).then(|| common.shapes.iter().map(ToString::to_string).collect()),
        no_fifth_copy: common.no_fifth_copy,
    };
    switches.rules().map_err(|(switch, error)| format!("--{switch}: {error}"))
}

fn seen(common: &Common) -> Result<Vec<Card>, Error> {
    let lists = common.seen.iter().map(|text| common.input.cards_apart(text, &mut RedFives::default()));
    Ok(lists.collect::<Result<Vec<_>, _>>()?.concat())
}

fn wants_colour() -> bool {
    let refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    io::stdout().is_terminal() && !refused && env::var_os("TERM").is_some_and(|terminal| terminal != "dumb")
}
