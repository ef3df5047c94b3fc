// Whatever the CRTC's syncs do, the monitor's horizontal pulse is microseconds 2 to 5 of an HSYNC, and its vertical
// pulse is lines 2 to 5 after a VSYNC rises. A clock is a microsecond.
module prove_syncs (
  input logic clk_i,
  input logic hsync_i,
  input logic vsync_i
);
  logic rst_n = 1'b0;
  logic sync_n, blank, hsync_q, vsync_q, expected_q;
  logic [3:0] age_q;
  logic [5:0] lines, lines_q;

  ga_sync u_sync (
    .clk_i, .rst_ni(rst_n), .asic_i(1'b0), .char_end_i(1'b1), .hsync_i, .vsync_i, .hsync_end_o(), .resync_o(),
    .pulse_end_o(), .h_pulse_o(), .blank_o(blank), .sync_no(sync_n)
  );

  assign lines = vsync_i && !vsync_q ? 6'd0 : lines_q + 6'(hsync_q && !hsync_i && !(&lines_q));

  always_ff @(posedge clk_i) begin
    rst_n <= 1'b1;
    if (!rst_n) begin
      {hsync_q, vsync_q, expected_q, age_q} <= '0;
      lines_q <= '1;
    end else begin
      hsync_q    <= hsync_i;
      vsync_q    <= vsync_i;
      lines_q    <= lines;
      age_q      <= hsync_i ? age_q + 4'(!(&age_q)) : 4'd0;
      expected_q <= (hsync_i && age_q >= 4'd2 && age_q <= 4'd5) != (lines >= 6'd2 && lines <= 6'd5);
      assert (sync_n != expected_q);
      assert (blank == (hsync_i || hsync_q || lines < 6'd26));
    end
  end
endmodule
