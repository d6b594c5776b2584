name: bayescog
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - numpy>=1.26
  - scipy>=1.11.4
  - matplotlib-base>=3.8  # Matplotlib without Qt
  - contourpy>=1.2
  - ipywidgets>=8.1
  - anywidget>=0.9.13
  - traitlets>=5.9
  - cloudpickle>=3
  - jupyterlab>=4.2
  - nbformat>=5.7
  - pandas>=2.1.4
  - openpyxl>=3.1
  - webencodings>=0.5.1
  - pytest>=8
  - nbval>=0.11
  - pip
  - pip:
      - --editable .
