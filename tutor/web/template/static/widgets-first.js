// A plug-in for Voila, which draws a notebook's outputs only when all its plug-ins have started.
// This one starts when the kernel has sent the widgets.
//
// Without it, each output looks for its widget for two seconds, and does not look again after
// its last pause. If the widgets come in that pause, which is long on a busy machine, the output
// says "model not found" for good.
(() => {
  const plugin = {
    id: "rules-tutor:widgets-first",
    autoStart: true,
    async activate(app) {
      const manager = await app.widgetManagerPromise.promise;
      if (!manager.restoredStatus) await new Promise((done) => manager.restored.connect(done));
    },
  };
  // The shape of a prebuilt JupyterLab extension: a container of webpack's module federation.
  window._JUPYTERLAB["rules-tutor"] = { init() {}, get: async () => () => plugin };
})();
