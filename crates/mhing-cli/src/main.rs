//! The `mhing` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    mhing_cli::run(std::env::args_os()).into()
}
