//! `mhing._native`. The Python half, in `python/mhing`, shapes the arrays and the results.

mod batch;
mod convert;
mod engine;

use std::ffi::OsString;

use pyo3::prelude::*;

use convert::{Error, raise};

/// TopCoder's `Mhing.howMany`: exactly 13 Mhing names in, the fewest cards to draw out.
#[pyfunction]
fn how_many(cards: Vec<String>) -> PyResult<u8> {
    mhing::how_many(&cards).map_err(raise)
}

#[pyfunction]
fn run_command(py: Python, args: Vec<OsString>) -> u8 {
    py.detach(|| mhing_cli::run(args))
}

#[pymodule(gil_used = true)]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("UNWINNABLE", batch::UNWINNABLE)?;
    module.add("Error", module.py().get_type::<Error>())?;
    module.add_class::<engine::Engine>()?;
    module.add_function(wrap_pyfunction!(how_many, module)?)?;
    module.add_function(wrap_pyfunction!(run_command, module)?)
}
