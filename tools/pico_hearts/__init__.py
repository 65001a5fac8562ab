"""The PC side of Pico Hearts. Its public surface is the `pico-hearts` command."""
