# A thin front door: each target is one call of `cargo judge`.

MAKEFLAGS += --no-print-directory
# Variables count only on the command line. They reach the tool unexpanded and quoted, never through
# the environment, because make expands what it exports. Those that were in the environment stay
# there, for the tool to object to.
MAKEOVERRIDES :=
unexport $(foreach name,P FILE JUDGE VS T IN STEP CASE NTH PORT SEED COUNT COPY FORCE JSON DEBUG WATCH GEN REF CHECKER INTERACTOR IGNORE_CASE,$(if $(filter environment,$(origin $(name))),,$(name)))

# `override` keeps a mistyped variable, such as judge=poj, from replacing one of these.
override given = $(if $(filter command line,$(origin $1)),$(value $1))
override quoted = '$(subst ','\'',$(call given,$1))'
override option = $(if $(call given,$1),--$2=$(call quoted,$1))
override switch = $(if $(filter-out 0 no false,$(call given,$1)),--$2)
override operand = $(if $(call given,$1),-- $(call quoted,$1))
override target = $(or $(call operand,FILE),$(call operand,P))
override needed_target = $(or $(target),$(error $(call either,say which problem,请指明是哪道题): make $@ P=slug))
override with_judge = $(call option,JUDGE,judge)
override with_attempt = $(call option,VS,vs)
override with_case = $(call option,CASE,case)
override with_debug = $(call switch,DEBUG,debug)
override with_helpers = $(call option,GEN,gen) $(call option,REF,ref)
override with_comparison = $(call option,CHECKER,checker) $(call option,INTERACTOR,interactor) $(call switch,IGNORE_CASE,ignore-case)
override judged = P FILE JUDGE CHECKER INTERACTOR IGNORE_CASE
# With any of these, `make test` leaves out the Rust tests.
override for_pairs = $(with_attempt) $(call switch,JSON,json) $(with_case) $(with_debug) $(call switch,WATCH,watch) $(with_comparison)

# The compilers read these from the environment, where make puts them.
override for_compilers = CC CXX PYTHON LANG LANGUAGE LC_% CARGO% RUST% WASM_RUSTC OLD_RUSTC NO_COLOR PATH
override typed = $(foreach name,$(.VARIABLES),$(if $(filter command line,$(origin $(name))),$(name)))
# Going on without `vs=mine.cpp` would report on some other program.
override miscased = $(firstword $(filter $(shell echo $1 | tr A-Z a-z),$(typed)))
override uses = $(if $(call miscased,$1),$(error $(call either,write $(call miscased,$1)= in capitals,$(call miscased,$1)= 要用大写字母)))$(foreach name,$(filter-out $1 $(for_compilers),$(typed)),$(warning make $@ $(call either,does not use,用不到) $(name)))

# Where the locale names no language, the tool has yet to ask for one.
override locale = $(or $(LANGUAGE),$(filter-out C.%,$(or $(LC_ALL),$(LC_MESSAGES),$(LANG))),$(shell cat "$${XDG_CONFIG_HOME:-$$HOME/.config}/bfs-judge/language" 2>/dev/null))
override either = $(if $(filter zh%,$(locale)),$2,$1)
override building_en = Building the tool, which takes a minute or two the first time.
override building_zh = 正在编译评测工具，第一次需要一两分钟。
override building = $(call either,$(building_en)$(if $(locale),, $(building_zh)),$(building_zh))
override first_time = $(if $(wildcard $(or $(CARGO_TARGET_DIR),target)/debug/judge),,echo '$(building)' >&2;)
# The argument lists the variables that the target uses. Any other gives a warning.
override judge = @$(call uses,$1)$(first_time) cargo judge

define HELP
make learn [P=lesson] [IN=cpp]     the course, in c, cpp, java, py or rs, tested on every save
make hint P=lesson [STEP=n]        a lesson's hints
make grade VS=folder [P=lesson]    a table of students by lessons, and dist/grades.csv
make test                          every pair, a short stress round and the quick Rust tests
make test P=slug [JUDGE=name]      all of one problem's tests; FILE=a.rs tests a loose file
    CASE=name VS=file DEBUG=1      one test; your attempt; the line of an overflow or a bad index
    WATCH=1 CHECKER=f INTERACTOR=f again on every save; several right answers; a dialogue
make test-all                      also the slow tests, which need more compilers
make run P=slug                    run a solution on standard input, or on CASE=name
make add P=slug [CASE=name]        save standard input as a new pair
make bundle [P=slug] [JUDGE=name]  write checked files to submit into dist/; COPY=1 also copies
    VS=file.rs IN=c                your own Rust, or the problem's fast.rs; C where Rust is taken
make stress [P=slug] [VS=file]     compare with the reference on generated inputs; GEN=file REF=file
make bench [P=slug] [VS=file]      time against the reference on the worst cases
make template [T=name]             print a contest template, or list them
make new P=slug [T=name]           start a problem; CHECKER=1, GEN=1 and INTERACTOR=1 add those
make listen [PORT=n]               start the problems that Competitive Companion sends
make show P=slug [CASE=name]       draw the search; NTH=2 draws the input's second case
make book                          write the course as a static site, in dist/book/
make notebook                      write the templates as a page to print
make lint                          rustfmt and clippy
endef

define HELP_ZH
make learn [P=课号] [IN=cpp]       上课：可用 c、cpp、java、py 或 rs，每次保存都自动评测
make hint P=课号 [STEP=n]          看提示
make test P=课号 VS=文件           按评测网站的要求测试你的程序；JUDGE=名字 换一个网站
    CASE=名字 DEBUG=1 WATCH=1      只测一个测试点；查出溢出或越界的行；每次保存都重测
make run P=课号 VS=文件            运行程序，从标准输入读数据
make stress P=课号 VS=文件         和参考程序对拍
make show P=课号 [CASE=名字]       画出搜索的过程
make grade VS=文件夹 [P=课号]      给全班评分，并写入 dist/grades.csv
make book                          把整门课生成为网页，放在 dist/book/
make test                          检查整个项目是否正常
make help LANGUAGE=en              全部命令（英文），包括给 Rust 用户的
endef

.PHONY: help learn hint grade test test-all run add bundle stress bench template new listen show book notebook lint

help:
	@:$(info $(call either,$(HELP),$(HELP_ZH)))

learn:
	$(call judge,P IN) learn $(call option,IN,in) $(call operand,P)

hint:
	$(call judge,P STEP) hint $(call option,STEP,step) $(call operand,P)

grade:
	$(call judge,P VS) grade $(or $(with_attempt),$(error $(call either,say which folder,请指明是哪个文件夹): make grade VS=folder)) $(call operand,P)

test:
	$(call judge,$(judged) VS JSON CASE DEBUG WATCH) $(if $(or $(target),$(strip $(for_pairs))),test $(for_pairs),check) $(with_judge) $(target)

test-all:
	$(call judge,) check --all

run:
	$(call judge,P FILE JUDGE VS CASE DEBUG) run $(with_attempt) $(with_case) $(with_debug) $(with_judge) $(needed_target)

add:
	$(call judge,P FILE CASE REF) add $(with_case) $(call option,REF,ref) $(needed_target)

bundle:
	$(call judge,$(judged) VS IN COPY FORCE) bundle $(with_attempt) $(call option,IN,in) $(with_judge) $(with_comparison) $(call switch,COPY,copy) $(call switch,FORCE,force) $(target)

stress:
	$(call judge,$(judged) VS GEN REF DEBUG SEED COUNT) stress $(with_attempt) $(with_judge) $(with_helpers) $(with_comparison) $(with_debug) $(call option,SEED,seed) $(call option,COUNT,count) $(target)

bench:
	$(call judge,$(judged) VS GEN REF COUNT) bench $(with_attempt) $(with_judge) $(with_helpers) $(with_comparison) $(call option,COUNT,count) $(target)

template:
	$(call judge,T COPY) template $(call switch,COPY,copy) $(call operand,T)

new:
	$(call judge,P T JUDGE CHECKER GEN INTERACTOR) new $(call option,T,template) $(with_judge) $(call switch,CHECKER,checker) $(call switch,GEN,gen) $(call switch,INTERACTOR,interactor) $(needed_target)

listen:
	$(call judge,PORT T) listen $(call option,PORT,port) $(call option,T,template)

show:
	$(call judge,P CASE NTH) show $(with_case) $(call option,NTH,nth) $(needed_target)

book:
	$(call judge,) book

notebook:
	$(call judge,) notebook

lint:
	$(call judge,) lint
