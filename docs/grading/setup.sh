#!/bin/sh
# Gradescope runs this once, to make the image. Leave out the languages that you do not take.
set -e
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
	build-essential cmake python3 default-jdk-headless nodejs golang-go rustc cargo
