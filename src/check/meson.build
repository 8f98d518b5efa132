check_lib = static_library(
  'ms-check',
  'ms-census.c',
  'ms-comparison.c',
  'ms-fix.c',
  'ms-frenicle.c',
  'ms-likeliest-sum.c',
  'ms-misstep.c',
  'ms-recognition.c',
  'ms-replay.c',
  'ms-report-json.c',
  'ms-report.c',
  'ms-rounding.c',
  'ms-symptom.c',
  'ms-totals-report.c',
  'ms-totals.c',
  'ms-verdict.c',
  'ms-walk-fault.c',
  dependencies: core_dep,
)

check_dep = declare_dependency(link_with: check_lib, dependencies: core_dep)
