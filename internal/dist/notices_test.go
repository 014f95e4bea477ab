package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"parlor/internal/testkit/longtest"
)

func TestAModuleMustHaveALicence(t *testing.T) {
	terms := &fstest.MapFile{Data: []byte("terms")}
	for name, test := range map[string]struct {
		module fstest.MapFS
		want   []string // nil if it is refused
	}{
		"several": {
			fstest.MapFS{"License.md": terms, "NOTICE": terms, "README": terms, "notice.go": terms},
			[]string{"notices/m/License.md", "notices/m/NOTICE"},
		},
		"copying":      {fstest.MapFS{"COPYING": terms}, []string{"notices/m/COPYING"}},
		"only authors": {fstest.MapFS{"AUTHORS": terms, "license.go": terms}, nil},
		"empty":        {fstest.MapFS{"LICENSE": {}}, nil},
	} {
		got := files{}
		err := got.addNotices("m", test.module)
		if (err == nil) != (test.want != nil) || err == nil && !slices.Equal(got.names(), test.want) {
			t.Errorf("%s: got %q, %v; want %q", name, got.names(), err, test.want)
		}
	}
}

// The program links one module only for Windows, and that one has no licence.
func TestABundleHasTheNoticesOfWhatIsLinked(t *testing.T) {
	longtest.Only(t)
	t.Chdir(t.TempDir())
	const modules = "require (\nx.test/all v1.0.0\nx.test/win v1.0.0\n)\nreplace x.test/all => ./all\nreplace x.test/win => ./win\n"
	tree := fstest.MapFS{}
	for name, content := range map[string]string{
		"go.mod":            "module program\ngo 1.26\n" + modules,
		"main.go":           "package main\nimport _ \"x.test/all\"\nfunc main() {}",
		"main_windows.go":   "package main\nimport _ \"x.test/win\"",
		"all/go.mod":        "module x.test/all",
		"all/all.go":        "package all",
		"all/LICENSE":       "the terms of all",
		"win/go.mod":        "module x.test/win",
		"win/win.go":        "package win",
		"build/parlor.6":    "",
		"build/parlor.bash": "",
	} {
		tree[name] = &fstest.MapFile{Data: []byte(content)}
	}
	if err := os.CopyFS(".", tree); err != nil {
		t.Fatal(err)
	}
	bundleFor := func(system string) (files, error) {
		binary := filepath.Join("build", system)
		build := exec.Command("go", "build", "-o", binary)
		build.Env = append(os.Environ(), "GOOS="+system)
		if output, err := build.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		return bundle(binary, nil)
	}

	content, err := bundleFor("linux")
	if err != nil || string(content["notices/x.test/all@v1.0.0/LICENSE"]) != "the terms of all" {
		t.Errorf("got %q, %v; want the module's licence", content.names(), err)
	}
	if !strings.Contains(string(content["notices/"+runtime.Version()+"/LICENSE"]), "The Go Authors") {
		t.Errorf("got %q; want Go's licence", content.names())
	}
	if _, err := bundleFor("windows"); err == nil || !strings.Contains(err.Error(), "x.test/win@v1.0.0") {
		t.Errorf("got %v; want the module without a licence named", err)
	}
}
