// Turns the Z80's I/O cycles into strobes for the Gate Array and the CRTC.
// The decoding is partial and ignores /RD and /WR, as on the CPC.
module port_decoder #(
  parameter int PixelsPerClock = 1
) (
  input  logic                      clk_i,
  input  logic                      rst_ni,
  input  logic [2:0]                crtc_type_i,
  input  logic [15:0]               covers_i,
  input  logic [PixelsPerClock-1:0] iorq_ni,
  input  logic                      m1_ni,
  input  logic                      a15_i,
  input  logic                      a14_i,
  input  logic                      a13_i,
  input  logic                      a9_i,
  input  logic                      a8_i,
  input  logic [4:0]                crtc_index_i,
  output logic                      ga_write_o,
  output logic                      crtc_strobe_o,  // the 6845's E: one clock for each I/O cycle
  output logic                      crtc_early_o,   // and that is at tick 0
  output logic                      acknowledge_o   // of an interrupt
);
  // Bit n: /IORQ is low at tick n, if this clock covers it.
  logic [15:0] iorq, io;
  assign iorq = {(16 / PixelsPerClock){~iorq_ni}} & covers_i;
  assign io   = m1_ni ? iorq : 16'd0;

  // The Plus changes an ink at tick 4, so it cannot wait for tick 5 to take it.
  assign ga_write_o = (crtc_type_i == cpc_pkg::PlusAsic ? io[3] : io[5]) && !a15_i && a14_i;

  // An HSYNC that ends in ticks 0 to 3 is counted first, so that the order is the same at every width.
  assign acknowledge_o = !m1_ni && iorq[15:4] != 12'd0;

  // Two writes are in time for the step before the one that others meet (13.7.1.1, 12.5).
  logic hurries;
  assign hurries = !a9_i && a8_i && (crtc_type_i == cpc_pkg::Um6845r ? crtc_index_i == 5'd0 :
                                     crtc_type_i == cpc_pkg::PlusAsic && crtc_index_i == 5'd4 && !a13_i);

  // The CRTC takes a cycle at the first of its ticks that finds one. An ASIC does not look at tick 5 (4.4).
  logic crtc_strobed_q;
  always_comb begin
    crtc_strobe_o = 1'b0;
    if (io != 16'd0 && !a14_i && !crtc_strobed_q) begin
      crtc_strobe_o = io[0] || (io[5] && !cpc_pkg::is_asic(crtc_type_i)) || (io[15] && hurries);
    end
  end
  assign crtc_early_o = io[0];

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) crtc_strobed_q <= 1'b0;
    else crtc_strobed_q <= (crtc_strobed_q || crtc_strobe_o) && !iorq_ni[PixelsPerClock-1];
  end
endmodule
