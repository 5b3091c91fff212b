// For gjs: opens a page in a plain WebKitGTK view, and runs a script in it until the page asks to
// print. Under WebDriver, `print()` is swallowed.

/* global ARGV */

import GLib from "gi://GLib";
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import { exit } from "system";

const [address, script] = ARGV;
Gtk.init(null);
const view = new WebKit.WebView();
new Gtk.Window({ child: view }).show_all();
view.connect("print", () => exit(0));
view.load_uri(address);
GLib.timeout_add(GLib.PRIORITY_DEFAULT, 600, () => {
  view.evaluate_javascript(script, -1, null, null, null, null);
  return true;
});
GLib.timeout_add_seconds(GLib.PRIORITY_DEFAULT, 40, () => exit(1));
Gtk.main();
