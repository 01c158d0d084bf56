pub fn run(_: &crate::args::Judge) -> anyhow::Result<std::process::ExitCode> {
    todo!()
}
