project(
  'magic-square',
  'c',
  version: '2.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 0.63.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.magic_square.MagicSquare'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

if cc.sizeof('__int128') != 16
  error('Sums need 128-bit integers: build with gcc or clang for a 64-bit machine.')
endif

# System headers and pinned API versions let one source build without warnings on the oldest and
# the newest libraries.
gio_dep = dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system')
xml_dep = dependency('libxml-2.0', version: '>= 2.9', include_type: 'system')
archive_dep = dependency('libarchive', version: '>= 3.6', include_type: 'system')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DG_LOG_DOMAIN="@0@"'.format(meson.project_name()),
  cc.get_supported_arguments(
    # At -O2, gcc would leave the loops that fill rows unvectorized.
    '-fvect-cost-model=dynamic',
    # Fused arithmetic rounds differently, and a seed must give one result everywhere.
    '-ffp-contract=off',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and tables leave out what is zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

# What the programs need to run from the build folder. `meson devenv` and the tests set it.
uninstalled_env = {
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'MAGIC_SQUARE_LOCALEDIR': meson.project_build_root() / 'po',
}
meson.add_devenv(uninstalled_env)

subdir('po')
subdir('data')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
