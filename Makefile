# A thin front door: each target is one call of `cargo judge`.

MAKEFLAGS += --no-print-directory
# Variables count only on the command line. They reach the tool unexpanded and quoted, never through
# the environment, because make expands what it exports.
MAKEOVERRIDES :=
unexport P FILE JUDGE VS T CASE PORT SEED COUNT COPY FORCE JSON

# `override` keeps a mistyped variable, such as judge=poj, from replacing one of these.
override given = $(if $(filter command line,$(origin $1)),$(value $1))
override quoted = '$(subst ','\'',$(call given,$1))'
override option = $(if $(call given,$1),--$2=$(call quoted,$1))
override switch = $(if $(filter-out 0 no false,$(call given,$1)),--$2)
override operand = $(if $(call given,$1),-- $(call quoted,$1))
override target = $(or $(call operand,FILE),$(call operand,P))
override needed_target = $(or $(target),$(error say which problem: make $@ P=slug))
override with_judge = $(call option,JUDGE,judge)
override with_attempt = $(call option,VS,vs)

override first_time = $(if $(wildcard $(or $(CARGO_TARGET_DIR),target)/debug/judge),,echo 'Building the tool, which takes a minute or two the first time.' >&2;)
override judge = @$(first_time) cargo judge

define HELP
make test                          the Rust tests, a short stress round and every pair
make test P=slug [JUDGE=name]      one problem's pairs; FILE=a.rs tests a loose file
make test-all                      also the slow checks, which need more compilers
make run P=slug                    run a solution on standard input
make bundle [P=slug] [JUDGE=name]  write checked files to submit into dist/; COPY=1 also copies
make stress [P=slug] [VS=file]     compare with the reference on generated inputs
make bench [P=slug] [VS=file]      time against the reference on the worst cases
make template [T=name]             print a contest template, or list them
make new P=slug [T=name]           start a problem
make listen [PORT=n]               start the problems that Competitive Companion sends
make show P=slug [CASE=name]       draw the search
make lint                          rustfmt and clippy
endef

.PHONY: help test test-all run bundle stress bench template new listen show lint

help:
	@:$(info $(HELP))

test:
	$(judge) $(if $(or $(target),$(with_attempt),$(call switch,JSON,json)),test $(with_attempt) $(call switch,JSON,json),check) $(with_judge) $(target)

test-all:
	$(judge) check --all

run:
	$(judge) run $(needed_target)

bundle:
	$(judge) bundle $(with_judge) $(call switch,COPY,copy) $(call switch,FORCE,force) $(target)

stress:
	$(judge) stress $(with_attempt) $(with_judge) $(call option,SEED,seed) $(call option,COUNT,count) $(target)

bench:
	$(judge) bench $(with_attempt) $(call option,COUNT,count) $(target)

template:
	$(judge) template $(call switch,COPY,copy) $(call operand,T)

new:
	$(judge) new $(call option,T,template) $(needed_target)

listen:
	$(judge) listen $(call option,PORT,port) $(call option,T,template)

show:
	$(judge) show $(call option,CASE,case) $(needed_target)

lint:
	$(judge) lint
